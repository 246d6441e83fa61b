#pragma once

#include "core/base/progress.h"
#include "core/io/byte_shares.h"
#include "core/io/bytes.h"
#include "core/io/gltf/packing.h"
#include "core/io/json.h"

namespace sinew::gltf {

enum class Component {
    Byte = 5120,
    UnsignedByte = 5121,
    Short = 5122,
    UnsignedShort = 5123,
    UnsignedInt = 5125,
    Float = 5126
};

/// What data is for, which settles its view's target, its codec and whether it states its bounds.
enum class Use {
    Positions,
    Attribute,
    Triangles,
    Strokes,
    Matrices,
    ShapePositions,
    ShapeAttribute,
    SparseRows,
    SparseValues,
    Times,
    Keys,
    Image,
};

/// Those of EXT_meshopt_compression.
enum class Filter { None, Octahedral, Quaternion, Exponential };

/// The JSON and the one buffer of a file being written. Equal accessors are stored once. In a packed file, all data of
/// one layout shares a view.
class Output {
public:
    struct Layout {
        Use use = Use::Attribute;
        Component component = Component::Float;
        int width = 1; ///< 1 to 4, or 16.
        bool isNormalised = false;
        Filter filter = Filter::None;

        /// In bytes. A vertex's is padded to a multiple of four.
        std::size_t stride() const;
        auto operator<=>(const Layout&) const = default;
    };

    /// Each array that is stored is a chance to cancel.
    explicit Output(const Progress& progress, Packing packing = Packing::Plain)
        : progress_(progress), packing_(packing) {}

    Json json = Json::object();

    Packing packing() const { return packing_; }
    /// Completes the views, and returns the buffer. Nothing can be stored afterwards.
    Bytes finish();
    const ByteShares& shares() const { return shares_; }

    /// Each returns an index into the top-level array that it adds to.
    std::size_t add(const char* list, Json entry);
    std::size_t addOnce(const char* list, Json entry);
    std::size_t view(ByteView bytes, Use use);
    /// The bytes have been through the layout's filter.
    std::size_t accessor(ByteView bytes, const Layout& layout);
    /// Throws Error for a number that is not finite. With meshopt, numbers on a grid take the exponential filter.
    std::size_t floats(std::span<const float> values, int width, Use use);
    /// `count` vectors that are zero but for these rows, which rise and have three `values` each. The accessor is a
    /// sparse one where that is smaller.
    std::size_t sparseVectors(std::span<const std::uint32_t> rows, std::span<const float> values, std::size_t count,
                              Use use);
    /// Stored as the layout's component, which holds them all.
    std::size_t integers(std::span<const std::uint32_t> values, const Layout& layout);
    /// From 0 to 1, or from -1 for a signed component, as normalised integers.
    std::size_t fractions(std::span<const float> values, Layout layout);

private:
    struct Place {
        std::size_t view = 0;
        std::size_t offset = 0; ///< In the view.
        std::size_t start = 0;  ///< In `binary_`, or in the layout's stream.
        std::size_t length = 0;
        Layout layout;
        std::optional<std::size_t> accessor;

        Json reference() const;
    };
    struct Stream {
        std::size_t view = 0;
        Bytes bytes;
    };

    std::size_t accessor(ByteView bytes, const Layout& layout, const std::function<void(Json& entry)>& addBounds);
    /// Once for all that have the same bytes.
    Place& store(ByteView bytes, const Layout& layout);
    /// In the form that `layout` is changed to; none where they stay as they are.
    std::optional<Bytes> filtered(std::span<const float> values, Layout& layout) const;
    /// Returns the members of a view of them.
    Json append(ByteView bytes, Use use);
    Json viewOf(const Layout& layout, ByteView stream);

    Progress progress_;
    Packing packing_;
    Bytes binary_;
    std::size_t unpackedBytes_ = 0;
    ByteShares shares_;
    std::map<Layout, Stream> streams_;
    std::unordered_multimap<std::size_t, Place> places_; ///< By the hash of their bytes.
    std::unordered_map<std::string, std::size_t> entries_;
};

/// Sets `name` unless it is empty.
void setName(Json& object, const std::string& name);

} // namespace sinew::gltf
