#pragma once

#include "core/base/id.h"
#include "core/io/bytes.h"
#include "core/math/types.h"

#include <list>
#include <map>

namespace sinew::fbx {

/// Names an object within one file. Zero is the scene's root.
using ObjectId = Id<struct ObjectTag>;

/// A file's own bytes, as opposed to text.
struct Raw {
    ByteView bytes;
};

/// A record on its way to a binary file. A value's C++ type decides the type that it is stored as.
class Entry {
public:
    explicit Entry(std::string_view name = {}) : name_(name) {}

    /// Appends a child. The reference lasts as long as this entry.
    template <class... Values>
    Entry& add(std::string_view name, const Values&... values) {
        Entry& child = children_.emplace_back(name);
        (child.put(values), ...);
        return child;
    }

    /// For a `Properties70` entry. `flags` has A for what can be animated and U for a user property.
    template <class Value>
    void property(std::string_view name, std::string_view type, std::string_view flags, const Value& value) {
        add("P", name, type, labelOf(type), flags, value);
    }

    void adopt(Entry child) { children_.push_back(std::move(child)); }

    /// Appends the children to a file. Throws Error where that outgrows the format.
    void writeChildren(Bytes& file) const;

private:
    static std::string_view labelOf(std::string_view type);
    void write(Bytes& file, bool isObject) const;

    void put(bool value);
    void put(std::int32_t value);
    void put(std::int64_t value);
    void put(ObjectId id) { put(std::int64_t{id.value}); }
    void put(double value);
    /// As three values.
    void put(const Vec3& vector);
    void put(std::string_view text);
    void put(const char* text) { put(std::string_view(text)); }
    void put(Raw raw);
    void put(const std::vector<std::int32_t>& array) { putArray('i', array.size(), bytesOf(array)); }
    void put(const std::vector<std::int64_t>& array) { putArray('l', array.size(), bytesOf(array)); }
    void put(const std::vector<float>& array) { putArray('f', array.size(), bytesOf(array)); }
    void put(const std::vector<double>& array) { putArray('d', array.size(), bytesOf(array)); }
    void put(const Affine& matrix);
    void putArray(char type, std::size_t count, ByteView content);
    void begin(char type);

    std::string_view name_; ///< Always a literal.
    Bytes values_;
    std::uint32_t valueCount_ = 0;
    std::list<Entry> children_;
};

/// The objects and connections of a file that is being written.
class Output {
public:
    struct Object {
        ObjectId id;
        Entry* entry;
    };

    /// `kind` is a literal: the name of the record.
    Object add(std::string_view kind, std::string_view name, std::string_view className, std::string_view subclass);
    void connect(ObjectId source, ObjectId destination);
    void connect(ObjectId source, ObjectId destination, std::string_view property);

    /// The whole file. The entries are its SceneInfo, GlobalSettings and Takes. Nothing can be added afterwards.
    Bytes finish(Entry sceneInfo, Entry settings, Entry takes, std::string_view activeTake);

private:
    Entry objects_{"Objects"};
    Entry connections_{"Connections"};
    std::map<std::string_view, std::int32_t> counts_;
    std::uint32_t lastId_ = 1'000'000;
};

} // namespace sinew::fbx
