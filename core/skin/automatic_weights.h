#pragma once

#include "core/base/progress.h"
#include "core/mesh/welding.h"
#include "core/skin/bones.h"
#include "core/skin/weights.h"

namespace sinew {

/// What a binding's test of itself could not mend.
struct Doubt {
    enum class Kind {
        FarSkin,    ///< The bone moves much skin that is far nearer to others.
        Stretch,    ///< Bending it pulls the skin apart.
        StrayTip,   ///< Its tip lies in another part, and was passed over.
        NoEyeball,  ///< It is an eye, and no piece lies around it.
        Contested,  ///< Much of its skin might as well go to a bone that moves otherwise.
        OutOfSight, ///< Much of its skin is not around it, nor around any other bone.
    };
    Kind kind = Kind::FarSkin;
    JointSlot bone = 0;
    JointSlot rival = 0; ///< The other bone, where it is contested.
};

struct AutomaticWeights {
    Weights weights;                 ///< A row for each point; slots are places in the list of bones.
    std::vector<PointIndex> islands; ///< A point of each piece that lies far from the rest of the body.
    std::vector<Doubt> doubts;
};

/// Weights that follow the body and cross no gap, for any surface at any scale. `bones` is not empty.
AutomaticWeights automaticWeights(const Welding& surface, std::span<const Bone> bones, int maxInfluences,
                                  const Progress& progress);

} // namespace sinew
