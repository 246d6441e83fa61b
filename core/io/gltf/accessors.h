#pragma once

#include "core/io/gltf/source.h"
#include "core/mesh/displacements.h"

namespace sinew::gltf {

/// One accessor, whose bounds have been checked. It may be sparse, interleaved, normalised or quantised.
class Accessor {
public:
    /// Throws Error where it does not exist, has a width other than `width` (if given), or leaves its buffer view.
    Accessor(const Source& source, int index, std::optional<int> width = {});

    std::size_t count() const { return spec_->count; }
    int width() const { return width_; }

    /// `count() * width()` numbers. Both count against the limit on unpacked size.
    std::vector<float> floats() const;
    /// Throws Error unless the accessor holds unsigned integers.
    std::vector<std::uint32_t> integers() const;

    /// Of an accessor of width 3. The zeros that a sparse one leaves out take no room, and do not count.
    Displacements displacements() const;

private:
    /// Calls `visit` with each row that a sparse accessor replaces, and the bytes of its value.
    void forEachReplacement(const std::function<void(std::uint32_t, ByteView)>& visit) const;
    template <class Number>
    std::vector<Number> decode(bool normalised) const;
    ByteView range(int view, std::size_t offset, std::size_t count, std::size_t size, std::size_t stride) const;
    Error damaged() const;

    const Source* source_;
    int index_;
    const AccessorEntry* spec_ = nullptr;
    int width_ = 0;
    std::size_t elementSize_ = 0;
    std::size_t stride_ = 0;
    ByteView dense_;
};

bool allFinite(std::span<const float> numbers);

} // namespace sinew::gltf
