#pragma once

#include "core/rig/sides.h"

#include <span>

namespace sinew {

/// How a skeleton spells its joints: `mixamorig:LeftHandIndex1`, `index_01_l`, `DEF-f_index.L.001`.
class NamingStyle {
public:
    /// What most of these names do. Where they show nothing, it gives `tail1_L`.
    explicit NamingStyle(std::span<const std::string> names);

    /// `words` are parted by spaces. A prefix or a side that they already hold is not added again.
    std::string spelled(std::string_view words, std::optional<Side> side, std::optional<int> number) const;

private:
    enum class Casing { AsTyped, Capitals, Lower };
    enum class SidePlace { Last, BeforeNumber, First };

    struct SideMark {
        SidePlace place = SidePlace::Last;
        std::string left = "_L"; ///< With what parts it from the rest.

        auto operator<=>(const SideMark&) const = default;
    };

    struct Numbering {
        std::string separator;
        std::size_t digits = 1;

        auto operator<=>(const Numbering&) const = default;
    };

    static std::optional<SideMark> sideMarkIn(const std::string& name);
    static std::optional<Numbering> numberingIn(const std::string& name);
    std::string joined(std::string_view words) const;

    std::string prefix_;
    Casing casing_ = Casing::AsTyped;
    SideMark side_;
    Numbering numbering_;
};

} // namespace sinew
