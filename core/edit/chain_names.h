#pragma once

#include "core/document/document.h"
#include "core/rig/naming_style.h"

namespace sinew {

/// Gives out free names for chains of joints, spelled as a character's other joints are.
class ChainNames {
public:
    /// The `renamed` joints and their live twins neither show the style nor hold on to their names.
    ChainNames(const Document& document, CharacterId character, std::span<const NodeId> renamed = {});

    /// The character's own side that a place at rest is on. None near the middle.
    std::optional<Side> sideAt(const Vec3& place) const;
    /// Numbered from 1, or on from a chain of that name. A lone joint has no number unless it needs one.
    std::vector<std::string> take(std::string_view words, std::optional<Side> side, std::size_t count);

private:
    NamingStyle style_;
    std::set<std::string, std::less<>> taken_;
    Symmetry plane_;
    double leftwards_ = 1; ///< The sign of the left side along the plane's axis.
    double middleWidth_ = 0;
};

} // namespace sinew
