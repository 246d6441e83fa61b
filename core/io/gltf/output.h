#pragma once

#include "core/base/progress.h"
#include "core/io/bytes.h"
#include "core/io/json.h"

#include <unordered_map>

namespace sinew::gltf {

enum class Component { UnsignedByte = 5121, UnsignedShort = 5123, UnsignedInt = 5125, Float = 5126 };

/// What an accessor is for, which settles its view's target and whether it states its bounds.
enum class Use { Positions, Attribute, Indices, Times, Other };

/// The JSON and the one buffer of a file being written. Equal accessors are stored once.
class Output {
public:
    /// Each array that is stored is a chance to cancel.
    explicit Output(const Progress& progress) : progress_(progress) {}

    Json json = Json::object();

    const Bytes& binary() const { return binary_; }

    /// Each returns an index into the top-level array that it adds to.
    std::size_t add(const char* list, Json entry);
    std::size_t addOnce(const char* list, Json entry);
    std::size_t view(ByteView bytes, Use use);
    /// `width` is 1 to 4, or 16. Throws Error for a number that is not finite.
    std::size_t floats(std::span<const float> values, int width, Use use);
    /// `count` vectors that are zero but for these rows, which rise and have three `values` each. The accessor is a
    /// sparse one where that is smaller.
    std::size_t sparseVectors(std::span<const std::uint32_t> rows, std::span<const float> values, std::size_t count,
                              Use use);
    /// Stored as `component`, which holds them all.
    std::size_t integers(std::span<const std::uint32_t> values, Component component, int width, Use use);

private:
    /// A view for a sparse accessor, stored once for all that have the same bytes.
    std::size_t sharedView(ByteView bytes);
    std::size_t accessor(ByteView bytes, Component component, std::size_t numbers, int width, Use use);

    /// The hash and length of an accessor's bytes, and its layout.
    using Likeness = std::tuple<std::size_t, std::size_t, Component, int, Use>;
    struct Stored {
        std::size_t index;
        std::size_t offset;
    };

    Progress progress_;
    Bytes binary_;
    std::multimap<Likeness, Stored> accessors_;
    std::unordered_map<std::string, std::size_t> entries_;
    std::unordered_map<std::string, std::size_t> sparseViews_;
};

/// Sets `name` unless it is empty.
void setName(Json& object, const std::string& name);

} // namespace sinew::gltf
