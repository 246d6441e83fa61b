#pragma once

#include "core/base/progress.h"
#include "core/contact/contacts.h"

/// A cycle is a motion whose last frame is its first again, moved on by its travel.
namespace sinew {

/// The stretch of this many seconds whose end is most like its beginning, for how much happens in between. Throws Error
/// for a motion that is too short.
FrameRange findBestCycle(const SampledMotion& motion, const Walker& walker, double shortest, double longest,
                         const Progress& progress = {});

/// These frames as a cycle with no jump in value or velocity. It begins where the skeleton rests, faces as it does and
/// goes straight, with the travel on the hips. It has at least three frames.
SampledMotion closedCycle(const SampledMotion& motion, const Walker& walker, FrameRange frames);

/// Spreads out the difference between the ends. The hips keep their travel over the floor.
void closeSeam(SampledMotion& cycle, const Walker& walker);

/// Three laps, for work that needs to see across the seam; `middleLap` takes the result back.
SampledMotion threeLaps(const SampledMotion& cycle);
SampledMotion middleLap(const SampledMotion& laps);

Contacts middleLap(const Contacts& contacts, int framesInLap);

/// As `lockFeet`, with contacts that go on across the seam.
void lockCycle(SampledMotion& cycle, const Walker& walker, const Contacts& contacts, const Progress& progress = {});

/// How far the hips go over the floor from the first frame to the last.
Vec3 travelOf(const SampledMotion& motion, const Walker& walker);

/// Moves the node on by a share of `travel` that grows steadily from nothing on the first frame to all on the last.
void addTravel(SampledMotion& motion, int node, const Vec3& travel);

} // namespace sinew
