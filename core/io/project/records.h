#pragma once

#include "core/anim/rotation_track.h"
#include "core/base/error.h"
#include "core/io/bytes.h"
#include "core/mesh/mesh.h"
#include "core/skin/weights.h"

namespace sinew::project {

/// How an item of a binary array is laid out: `size` bytes, without padding. A list of any other type is JSON.
template <class Item>
struct Record;

template <class Item>
concept Binary = requires { Record<Item>::size; };

/// Fields one after another, as they lie in memory.
template <class... Fields>
struct Packed {
    static constexpr std::size_t size = (sizeof(Fields) + ...);

    static void put(std::uint8_t* to, const Fields&... fields) {
        ((std::memcpy(to, static_cast<const void*>(&fields), sizeof fields), to += sizeof fields), ...);
    }
    static void get(const std::uint8_t* from, Fields&... fields) {
        ((std::memcpy(static_cast<void*>(&fields), from, sizeof fields), from += sizeof fields), ...);
    }
};

template <class Item>
struct PlainRecord : Packed<Item> {
    static void write(std::uint8_t* to, const Item& item) { Packed<Item>::put(to, item); }
    static void read(const std::uint8_t* from, Item& item) { Packed<Item>::get(from, item); }
};

template <>
struct Record<float> : PlainRecord<float> {};
template <>
struct Record<VertexIndex> : PlainRecord<VertexIndex> {};
template <>
struct Record<Vec3f> : PlainRecord<Vec3f> {};
template <>
struct Record<Triangle> : PlainRecord<Triangle> {};

template <>
struct Record<Influence> : Packed<JointSlot, float> {
    static void write(std::uint8_t* to, const Influence& item) { put(to, item.slot, item.weight); }
    static void read(const std::uint8_t* from, Influence& item) { get(from, item.slot, item.weight); }
};

template <>
struct Record<Displacements::Entry> : Packed<VertexIndex, Vec3f> {
    static void write(std::uint8_t* to, const Displacements::Entry& item) { put(to, item.vertex, item.value); }
    static void read(const std::uint8_t* from, Displacements::Entry& item) { get(from, item.vertex, item.value); }
};

template <>
struct Record<QuaternionKey> : Packed<double, Vec4, Vec4, Vec4> {
    static void write(std::uint8_t* to, const QuaternionKey& key) {
        put(to, key.time, key.value.coeffs(), key.inSlope, key.outSlope);
    }
    static void read(const std::uint8_t* from, QuaternionKey& key) {
        get(from, key.time, key.value.coeffs(), key.inSlope, key.outSlope);
    }
};

template <>
struct Record<Key> : Packed<double, double, double, double, std::uint8_t, std::uint8_t> {
    static void write(std::uint8_t* to, const Key& key) {
        put(to, key.time, key.value, key.inSlope, key.outSlope, static_cast<std::uint8_t>(key.interpolation),
            static_cast<std::uint8_t>(key.tangents));
    }
    static void read(const std::uint8_t* from, Key& key) {
        std::uint8_t interpolation = 0;
        std::uint8_t tangents = 0;
        get(from, key.time, key.value, key.inSlope, key.outSlope, interpolation, tangents);
        key.interpolation = static_cast<Interpolation>(interpolation);
        key.tangents = static_cast<TangentMode>(tangents);
        if (key.interpolation > Interpolation::Cubic || key.tangents > TangentMode::Broken)
            throw Error(Message::tr("The key at %1 s is of an unknown kind.").arg(key.time));
    }
};

static_assert(Record<Vec3f>::size == 12 && Record<Triangle>::size == 12 && Record<QuaternionKey>::size == 104);

} // namespace sinew::project
