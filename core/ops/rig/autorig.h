#pragma once

#include "core/autorig/saved_template.h"
#include "core/ops/operation.h"

namespace sinew::ops {

/// The slow part of an Autorig, done: parts and markers can now be tried as fast as they are dragged.
struct AutorigPreview {
    autorig::Analysis analysis;
    std::optional<autorig::SavedTemplate> saved;
};

Message titleOf(autorig::BodyPlan plan);

struct Autorig {
    std::optional<autorig::BodyPlan> plan; ///< Unset means the one found, or a biped for markers or a file.
    std::optional<bool> fingers;           ///< Unset means where the mesh has them.
    int fingerCount = 0;                   ///< For this and the next three, zero means as found.
    int spine = 0;
    int neck = 0;
    int tail = 0;
    int twist = 0;
    std::optional<autorig::Stance> stance;
    bool face = true;
    bool turn = false;
    std::string templateFile;       ///< Its skeleton is fitted in place of the built-in one.
    std::vector<Vec3> markers;      ///< In the world, in the order that the analysis proposes. None means as proposed.
    std::vector<std::string> parts; ///< In the world, as `parsePart` reads them. None means as proposed.
    bool bind = true;
    std::vector<NodeRef> meshes; ///< None means all.
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;

    /// Depends on `plan`, `turn`, whether there are markers, `templateFile`, `meshes` and `character` alone. Throws
    /// Error where there is nothing to fit into.
    AutorigPreview preview(const Document& document, const Progress& progress) const;
    /// The parts that it makes of a preview, and their skeleton, both in body space.
    autorig::Parts partsOf(const AutorigPreview& found) const;
    autorig::Sketch sketchOf(const AutorigPreview& found, const autorig::Parts& chosen) const;
};

} // namespace sinew::ops
