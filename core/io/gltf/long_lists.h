#pragma once

#include "core/io/json.h"
#include <mutex>

/// A file with many clips has tens of thousands of accessors, views and channels. As JSON values, or in tinygltf's
/// types, they take ten times their text, and most of the time that the file takes to open.
namespace sinew::gltf {

struct AccessorEntry {
    struct Sparse {
        int count = 0;
        int indexType = 0;
        int indexView = 0;
        int valueView = 0;
        std::size_t indexOffset = 0;
        std::size_t valueOffset = 0;
    };

    int view = -1; ///< -1 for none.
    int componentType = 0;
    int width = 0; ///< 0 for the small matrices, which are padded by column.
    bool isNormalised = false;
    std::size_t offset = 0;
    std::size_t count = 0;
    std::optional<Sparse> sparse;
};

/// Of a compressed view, the range is that of its compressed bytes.
struct ViewEntry {
    std::size_t buffer = 0;
    std::size_t offset = 0;
    std::size_t length = 0;
    std::size_t stride = 0; ///< 0 where its elements lie close.
};

struct AnimationEntry {
    struct Channel {
        int sampler = 0;
        int node = -1; ///< -1 for one that is only carried.
        std::string path;
    };
    struct Sampler {
        int input = 0;
        int output = 0;
        std::string interpolation;
    };

    std::vector<Channel> channels;
    std::vector<Sampler> samplers;
};

struct LongLists {
    std::vector<AccessorEntry> accessors;
    std::vector<ViewEntry> views;
    std::vector<AnimationEntry> animations;

    /// A JsonEntryVisitor. Of an accessor or a view it leaves only the extensions in the JSON. It takes an animation's
    /// channels and samplers, unless they have extensions.
    void take(std::string_view list, std::size_t place, Json& entry);
    /// Reads the other animations, from JSON whose structure has been checked.
    void complete(const Json& root);

private:
    template <class Entry>
    void put(std::vector<Entry>& entries, std::size_t place, Entry entry);

    std::mutex taking_;
};

} // namespace sinew::gltf
