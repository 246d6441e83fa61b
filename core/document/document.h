#pragma once

#include "core/anim/clip.h"
#include "core/mesh/mesh.h"
#include "core/skin/skin.h"

namespace sinew {

/// A mesh as one node shows it. Instances of one mesh share the pointer, as do users of one material or image.
struct MeshInstance {
    Shared<Mesh> mesh;
    std::optional<Skin> skin;
    std::vector<double> morphAmounts; ///< At rest; one for each morph target.
    /// Rising. While any skinned mesh has some, binding and painting change no other vertices.
    Shared<std::vector<VertexIndex>> selectedVertices;

    bool operator==(const MeshInstance&) const = default;
};

/// The plane between the character's sides, at right angles to a world axis.
struct Symmetry {
    bool live = false; ///< Edits to one side of the skeleton are repeated on the other.
    Axis axis = Axis::X;
    double offset = 0; ///< Along the axis. The left side is the greater one.

    bool operator==(const Symmetry&) const = default;
};

/// What is rigged, animated and exported as one. Its nodes say that they are its own, and which of its parts each is
/// in.
struct Character {
    CharacterId id = firstCharacter;
    std::string name = "Character"; ///< Not empty, and no other character's.
    Symmetry symmetry;

    bool operator==(const Character&) const = default;
};

// Only named here, so that a change to one recompiles little.
struct Aids;
struct Avatars;
struct CaptureSettings;
struct ControlRig;
struct DetailLevels;
struct ExportSettings;
struct MotionLibrary;
struct Physics;
struct PoseLibrary;

/// Everything that a project holds. Copies are cheap; an edit changes a copy and shares the rest.
/// Every member but `lastId` has a line in parts.h.
struct Document {
    Document();

    Shared<std::vector<Node>> nodes; ///< In any order, which is also the order of siblings.
    Shared<std::map<NodeId, MeshInstance>> meshes;
    std::vector<Shared<Clip>> clips;
    /// Poses that the user has set and not keyed. They override any clip in the editor, and are never exported.
    Shared<std::map<NodeId, NodePose>> heldPose;
    Carried carried;
    std::vector<Character> characters = std::vector<Character>(1); ///< Never empty. Unless it is alone, each has nodes.
    std::uint32_t lastId = 0;                                      ///< No id in use is greater.
    Shared<ControlRig> controlRig;
    Shared<PoseLibrary> poseLibrary;
    Shared<ExportSettings> exportSettings;
    Shared<CaptureSettings> captureSettings;
    Shared<MotionLibrary> motionLibrary;
    Shared<Physics> physics;
    Shared<Aids> aids;
    Shared<DetailLevels> detailLevels;
    Shared<Avatars> avatars;

    template <class IdType>
    IdType newId() {
        return IdType{++lastId};
    }

    /// The `find` functions return null for an unknown id; the others throw Error. A layer's keys count as a clip.
    const Node* findNode(NodeId id) const;
    const Clip* findClip(ClipId id) const;
    const MeshInstance* findMesh(NodeId id) const;
    const Node& node(NodeId id) const;
    const Clip& clip(ClipId id) const;
    const Character* findCharacter(CharacterId id) const;
    const Character& character(CharacterId id) const;
    const Character& characterOf(NodeId id) const { return character(node(id).character); }
    Character& editCharacter(CharacterId id);
    Node& editNode(NodeId id);
    Clip& editClip(ClipId id);
    /// The clip itself, or the one that has this layer.
    const Clip& owningClip(ClipId id) const;

    /// Whether all that decides how the two look and move is the very same.
    bool playsAs(const Document& other) const;

    /// Compares content only: the id counter may differ, since undo does not rewind it.
    bool operator==(const Document& other) const;
};

} // namespace sinew
