#pragma once

#include "core/autorig/saved_template.h"
#include "core/ops/operation.h"

namespace sinew::ops {

/// The slow part of an Autorig, done: markers can now be tried as fast as they are dragged.
struct AutorigPreview {
    autorig::Analysis analysis;
    std::optional<autorig::SavedTemplate> saved;

    /// The skeleton that Autorig makes from these markers and this choice of fingers.
    std::vector<autorig::FittedJoint> fit(std::span<const Vec3> markers, std::optional<bool> fingers = {}) const;
};

struct Autorig {
    autorig::BodyPlan plan = autorig::BodyPlan::Biped;
    std::optional<bool> fingers; ///< Unset means where the mesh has them.
    std::string templateFile;    ///< Its skeleton is fitted in place of the built-in one.
    std::vector<Vec3> markers;   ///< In the world, in the order that the analysis proposes. None means as proposed.
    bool bind = true;
    std::vector<NodeRef> meshes; ///< None means all.
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;

    /// Depends on `plan`, `templateFile`, `meshes` and `character` alone. Throws Error where there is nothing to fit
    /// into.
    AutorigPreview preview(const Document& document, const Progress& progress) const;
};

} // namespace sinew::ops
