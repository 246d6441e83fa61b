#pragma once

#include "core/contact/sampled_motion.h"
#include "core/document/document.h"

namespace sinew::test {

/// A person's skeleton with the biped template's names, facing +Z with its soles on the floor.
struct Biped {
    double legLength = 0.84; ///< From the hip to the ankle.
    double armDroop = 0;     ///< Radians below a T-pose.
    int spineJoints = 3;
    bool twistJoints = false; ///< One beside each forearm's hand, halfway along.
    bool oddAxes = false;     ///< Each joint's axes are turned in a way of their own.

    Document document() const;
    Shared<Hierarchy> hierarchy() const { return Hierarchy(*document().nodes); }

    /// A walk along +Z with a stride of 1.1 leg lengths each second, and swinging arms. The left foot is planted for
    /// the first 0.6 s of every second, and the right half a second later.
    SampledMotion walk(double seconds, double framesPerSecond = 30) const;
    /// The skeleton with that walk as the clip "walk".
    Document walking(double seconds, double framesPerSecond = 30) const;
};

/// The clip's keys and layers. For its constraints too, give `sampleMotion` the Evaluator's poses.
SampledMotion sampleClip(const Clip& clip, const Shared<Hierarchy>& hierarchy, double framesPerSecond);

/// The place of the node that has this name, which must be there.
int indexNamed(const Hierarchy& hierarchy, std::string_view name);

} // namespace sinew::test
