#pragma once

#include "core/base/progress.h"
#include "core/contact/contacts.h"

/// A planted foot keeps the turn that the motion gives it, so it still rolls from heel to ball; what it rolls on is
/// held in place and on the ground. A knee eases into being straight, and never snaps there.
namespace sinew {

/// For a whole take. Each foot is held in the middle of where it slid, the correction fades within 0.15 s of the
/// contact, the hips rise or sink so that the legs can reach, and no foot goes under the floor.
void lockFeet(SampledMotion& motion, const Walker& walker, const Contacts& contacts, const Progress& progress = {});

/// For motion that is made frame by frame: a foot is held where it lands, and catches up once it lifts.
class FootLocker {
public:
    FootLocker() = default;
    FootLocker(Shared<Hierarchy> hierarchy, Walker walker);

    /// Corrects the next pose, which is in its place in the world and `seconds` after the last.
    void apply(Pose& pose, PlantedFeet planted, double seconds);

private:
    struct Foot {
        std::optional<Affine> last; ///< As the motion had it.
        bool wasPlanted = false;
        Vec3 shift = Vec3::Zero();
        Vec3 velocity = Vec3::Zero(); ///< Of the shift.
    };

    Shared<Hierarchy> hierarchy_;
    Walker walker_;
    std::vector<Foot> feet_;
};

} // namespace sinew
