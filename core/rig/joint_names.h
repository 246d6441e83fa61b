#pragma once

#include "core/rig/sides.h"

#include <initializer_list>
#include <vector>

namespace sinew {

/// A joint's name taken apart: `mixamorig:LeftForeArm_01` has the side Left, the words "fore" and "arm", and "1".
struct JointName {
    std::optional<Side> side;
    std::vector<std::string> words; ///< In lower case, without namespace, side, numbers or words such as "jnt".
    std::string numbers;            ///< Without leading zeros, and each followed by a full stop.

    explicit JointName(std::string_view name);

    /// Whether the last few words, run together, spell one of these.
    bool endsAs(std::initializer_list<std::string_view> spellings) const;
    bool hasWord(std::initializer_list<std::string_view> wanted) const;
    /// It marks where a chain ends, and bends nothing.
    bool isTip() const;
    /// It is a handle for animating or a socket, not a part of the body.
    bool isHandle() const;
    bool isSocket() const;
    bool isRoot() const;
    bool isTwist() const;
    /// Equal for names that differ only in spelling, such as `Tail_01.L` and `rig:leftTail1`.
    std::string key() const;
};

} // namespace sinew
