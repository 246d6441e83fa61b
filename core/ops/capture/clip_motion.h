#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/contact/contacts.h"
#include "core/document/document.h"
#include "core/ops/reference.h"

/// Between a project's clips and the sampled motion that clean-up works on.
namespace sinew::ops {

enum class Sampling {
    OwnKeys, ///< Without layers or constraints, which go on acting on the result.
    Played,  ///< With layers and IK, which the result no longer needs. Feet are at the ends of their legs.
    Seen,    ///< With all constraints and physics, for another skeleton.
};

/// The skeleton resting as its skins were bound. That is how it was modelled to stand, while a file's rest pose may be
/// whichever frame it was saved on.
Shared<Hierarchy> standingSkeleton(const Document& document);
/// Of one character. Any other's nodes that it hangs from stay, as groups.
Shared<Hierarchy> standingSkeleton(const Document& document, CharacterId character);

/// From the clip's start to its very end, as near to its own rate (or the one given) as that allows. All but its
/// own keys are on the standing skeleton.
SampledMotion motionOf(const Document& document, const Clip& clip, Sampling sampling,
                       std::optional<double> framesPerSecond = {}, const Progress& progress = {});

/// The Walker of a motion of this Document. Only a bare skeleton needs the motion to tell where its soles are.
Walker walkerOf(const Document& document, const SampledMotion& motion, CharacterId character);

/// The character that an operation on this clip is about.
CharacterId subjectOf(const Document& document, ClipId clip, const CharacterRef& character);

/// The motion as a clip with no id or name, on the Document's own tree. A cycle's curves go on beyond it.
Clip clipOf(const Document& document, SampledMotion motion, bool loops);

/// Gives the clip these offsets, turns and scales in place of all that it has. Its morphs and settings stay.
void replaceMotion(Clip& clip, std::map<NodeId, Shared<NodeTrack>> tracks);

/// Puts an edited motion back, sampled as stated. Warns of layers and IK that it has taken the place of.
void storeMotion(Document& document, ClipId id, SampledMotion motion, Sampling sampling, Report& report);

/// Adds to `clip` the events and morph curves that `source` has within `range`, moved by `shift` seconds. They take the
/// place of any from there on.
void carryOver(const Clip& source, TimeRange range, double shift, Clip& clip);

/// Adds the clip after the others, under a name that is free.
void addClip(Document& document, Clip clip, const std::string& name);

} // namespace sinew::ops
