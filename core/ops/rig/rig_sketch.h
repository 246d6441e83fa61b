#pragma once

#include "core/autorig/flesh.h"
#include "core/autorig/part.h"
#include "core/ops/operation.h"

#include <set>

namespace sinew::ops {

/// The joints of a finished rig that make up one of Auto-Rig's parts, as places in the hierarchy.
struct RigPart {
    autorig::PartType type = autorig::PartType::Tentacle;
    PartKey key;
    std::vector<int> run;    ///< From the body outwards. Never empty.
    std::vector<int> twists; ///< Of a limb, parents first, as are the next.
    std::vector<int> fingers;
    int fingerCount = 0;

    /// Along each of its long bones.
    int twistCount() const { return static_cast<int>(twists.size() + 1) / 2; }
};

/// The part that a joint is in. A finger's is its arm. None for a prop, or what is no joint.
std::optional<RigPart> rigPartOf(const Hierarchy& hierarchy, int index);

/// A rigged character at rest, in body space, which its skeleton orients. Throws Error where it has no mesh or no
/// joints.
autorig::Flesh fleshOf(const Document& document, CharacterId character);

/// A character's skeleton as a sketch, to which parts are added and which is then put back.
class RigSketch {
public:
    RigSketch(const Document& document, CharacterId character, const Affine& toBody);

    autorig::Sketch& sketch() { return sketch_; }
    /// How many of the sketch's joints the character had.
    int known() const { return static_cast<int>(ids_.size()); }
    NodeId idOf(int joint) const { return ids_[joint]; }
    int jointOf(NodeId id) const;

    /// Makes a known joint no bone of the sketch, and frees its name. It is deleted, unless a new joint takes it over.
    void retire(int joint);
    /// A new joint is to be a retired one, with its keys and weights, rather than another. If `moves`, it goes to the
    /// new one's place.
    void takeOver(int joint, int retired, bool moves);

    /// Puts a known joint under a new one.
    void rehang(int joint, int parent) { rehung_[ids_[joint]] = parent; }

    struct Outcome {
        NodeId first;                ///< Of the new joints, if there are any.
        std::vector<NodeId> changed; ///< Those that were added or moved, which need weights.
    };
    Outcome putInto(Document& document, Report& report) const;

private:
    struct Heir {
        NodeId id;
        bool moves = false;
    };

    CharacterId character_;
    Affine toBody_;
    autorig::Sketch sketch_;
    std::vector<NodeId> ids_;
    std::set<NodeId> retired_;
    std::map<int, Heir> heirs_;
    std::map<NodeId, int> rehung_;
};

/// Deletes joints, whose weights go to their parents. One that shows a mesh stays, as a prop.
void deleteJoints(Document& document, const std::set<NodeId>& joints, Report& report);

} // namespace sinew::ops
