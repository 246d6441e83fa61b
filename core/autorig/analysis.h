#pragma once

#include "core/autorig/body_space.h"
#include "core/autorig/landmarks.h"
#include "core/autorig/sketch.h"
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
};

/// Whether a biped gets finger joints.
enum class Fingers { WhereFound, Always, Never };

/// What is known of a character's shape: slow to make, cheap to copy and quick to fit a skeleton to.
class Analysis {
public:
    /// For a surface with Y up. Throws Error where it encloses no space.
    Analysis(const Welding& surface, BodyPlan plan, const Progress& progress);

    BodyPlan plan() const;
    /// The proposed markers. They are all there even where limbs are missing.
    const std::vector<Marker>& markers() const;
    std::vector<Vec3> markerPositions() const;
    /// The limbs that were not found, such as "left arm".
    const std::vector<Message>& missingLimbs() const;
    /// Says which those are, and what to do. None where all were found.
    std::optional<Message> problem() const;

    /// A point's image in the character's plane of symmetry.
    Vec3 mirrored(const Vec3& point) const;
    const PlacedBody& body() const;

    /// The built-in skeleton for markers at these places, in the order proposed. It takes a few milliseconds.
    /// Throws Error for a wrong number of markers.
    std::vector<FittedJoint> fit(std::span<const Vec3> markers, Fingers fingers = Fingers::WhereFound) const;

    /// What the proposed markers stand for, in body space, and the markers for other landmarks.
    const Landmarks& landmarks() const;
    std::vector<Vec3> markersAt(Landmarks landmarks) const;
    /// The fit in body space, and the way from there to the world.
    Sketch sketch(std::span<const Vec3> markers, Fingers fingers) const;
    std::vector<FittedJoint> inWorld(const Sketch& sketch) const;

private:
    struct Findings;

    std::shared_ptr<const Findings> findings_;
};

} // namespace sinew::autorig
