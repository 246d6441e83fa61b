#pragma once

#include "core/document/aids.h"
#include "core/document/avatars.h"
#include "core/document/capture_settings.h"
#include "core/document/control_rules.h"
#include "core/document/detail_levels.h"
#include "core/document/export_settings.h"
#include "core/document/motion_library.h"
#include "core/document/physics.h"
#include "core/document/pose_library.h"
#include "core/document/scene_rules.h"

#include <tuple>

namespace sinew {

namespace trait {
inline constexpr unsigned none = 0;
inline constexpr unsigned plays = 1U << 0U;     ///< It decides how the Document looks or moves.
inline constexpr unsigned live = 1U << 1U;      ///< No exported file holds it, so baking drops it.
inline constexpr unsigned animation = 1U << 2U; ///< It is no part of the character, so a rig template drops it.
} // namespace trait

template <class Held, class Value>
struct DocumentPart {
    const char* name; ///< In a project file. Never changes.
    Held Document::* member;
    unsigned traits;
    const PartRules<Value>& rules;
};

/// The one list of the Document's parts. Each is validated after those above it.
inline constexpr std::tuple documentParts{
    DocumentPart{"nodes", &Document::nodes, trait::plays, nodeRules},
    DocumentPart{"instances", &Document::meshes, trait::plays, meshRules},
    DocumentPart{"clips", &Document::clips, trait::plays | trait::animation, clipRules},
    DocumentPart{"heldPose", &Document::heldPose, trait::plays | trait::live | trait::animation, poseRules},
    DocumentPart{"carried", &Document::carried, trait::none, carriedRules},
    DocumentPart{"characters", &Document::characters, trait::none, characterRules},
    DocumentPart{"captureSettings", &Document::captureSettings, trait::none, captureRules},
    DocumentPart{"controlRig", &Document::controlRig, trait::plays | trait::live, controlRules},
    DocumentPart{"exportSettings", &Document::exportSettings, trait::none, exportRules},
    DocumentPart{"motionLibrary", &Document::motionLibrary, trait::none, motionLibraryRules},
    DocumentPart{"physics", &Document::physics, trait::plays | trait::live, physicsRules},
    DocumentPart{"poseLibrary", &Document::poseLibrary, trait::live, poseLibraryRules},
    DocumentPart{"aids", &Document::aids, trait::live | trait::animation, aidRules},
    DocumentPart{"detailLevels", &Document::detailLevels, trait::none, detailRules},
    DocumentPart{"avatars", &Document::avatars, trait::none, avatarRules},
};

void forEachPart(const auto& visit) {
    std::apply([&](const auto&... part) { (visit(part), ...); }, documentParts);
}

/// Each of these applies one rule of every part. A part that stays the same keeps its pointer, so that views see no
/// change.
void pruneParts(Document& document);
/// The copies are there already, with their meshes and tracks. `source` is not `document` itself.
void addCopies(Document& document, const Document& source, const IdMap& ids);
/// Changes the whole scene with its motion. The factor goes into the vertices and the links, so that no node is left
/// with a scale that engines dislike.
void resize(Document& document, const Resizing& resizing);
/// About how much memory would be freed by dropping `document` while keeping `other`.
std::size_t bytesOnlyIn(const Document& document, const Document& other);

/// Makes the parts that have this trait as they are in a new project.
void clearParts(Document& document, unsigned dropped);

} // namespace sinew
