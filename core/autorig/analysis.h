#pragma once

#include "core/autorig/body_space.h"
#include "core/autorig/landmarks.h"

#include "core/autorig/flesh.h"
#include "core/autorig/part.h"
#include "core/base/progress.h"
#include "core/mesh/welding.h"

namespace sinew::autorig {

/// A handle that the user can drag to correct the fit.
struct Marker {
    Message label;
    Vec3 position;                   ///< In the world.
    std::optional<std::size_t> twin; ///< The same marker on the other side.
};

struct FittedJoint {
    std::string name;
    int parent = Hierarchy::noParent; ///< An earlier place in the list.
    Affine world = Affine::Identity();
    bool deforms = true;
    Vec3 tip = Vec3::Zero(); ///< In its own space. Zero where it is not known.
    std::optional<PartLabel> label;
    std::optional<SharedTwist> twist;
};

/// The joints of a sketch in the world.
std::vector<FittedJoint> inWorld(const Sketch& sketch, const Affine& toBody);

/// Whether an arm gets finger joints.
enum class Fingers { WhereFound, Always, Never };

/// The joints that limbs get besides their own.
struct LimbDetail {
    Fingers fingers = Fingers::WhereFound;
    int fingerCount = 0; ///< With the thumb. Zero means as found.
    int twist = 0;       ///< Along each long bone.
};

/// What is known of a character's shape: slow to make, cheap to copy and quick to fit a skeleton to.
class Analysis {
public:
    /// For a surface with Y up. With no plan it finds one. `turned` takes the character to face the other way than it
    /// seems to. Throws Error where the surface has no area, or a plan with markers finds no inside.
    Analysis(const Welding& surface, std::optional<BodyPlan> plan, const Progress& progress, bool turned = false);

    BodyPlan plan() const;
    const Flesh& flesh() const;
    /// The proposal, in body space.
    const Parts& parts() const;
    /// The limbs that the plan has and that were not found, such as "left arm".
    const std::vector<Message>& missingLimbs() const;
    /// Says which those are, and what to do. None where all were found.
    std::optional<Message> problem() const;
    /// The skeleton of any parts that have one spine. It takes a few milliseconds.
    Sketch sketch(std::span<const Part> parts, const LimbDetail& detail = {}) const;

    /// Those of a biped, or of a quadruped that was asked for, and else none. They are all there even where limbs are
    /// missing.
    const std::vector<Marker>& markers() const;
    std::vector<Vec3> markerPositions() const;
    /// The template's own parts for markers at these places, in the order proposed. Throws Error for a wrong number.
    Parts partsAt(std::span<const Vec3> markers) const;
    /// What the proposed markers stand for, in body space, and the markers for other landmarks.
    const Landmarks& landmarks() const;
    std::vector<Vec3> markersAt(Landmarks landmarks) const;
    /// The body that those were found in. It has the flesh's space, and no sheets.
    const PlacedBody& body() const;

    /// A point's image in the character's plane of symmetry, both in the world.
    Vec3 mirrored(const Vec3& point) const;

private:
    struct Findings;

    std::shared_ptr<const Findings> findings_;
};

} // namespace sinew::autorig
