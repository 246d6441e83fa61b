#pragma once

#include "core/ops/operation.h"
#include "core/retarget/retarget.h"

/// Fitting motion to a character's own body.
namespace sinew::ops {

/// The parameters that the project remembers for a character. What is not given stays.
struct FitChange {
    std::optional<double> armSpace; ///< Degrees.
    std::optional<double> stance;
    std::string referencePose;
    bool noReferencePose = false;

    /// `others`, followed by this struct's fields.
    Fields after(Fields others);
    /// Throws Error for a pose that the library lacks.
    void remember(Document& document, CharacterId character) const;
};

/// The character's skin on its standing skeleton.
RestingSkin standingSkin(const Document& document, CharacterId character);

/// All that depends on the character alone, and so serves a whole batch.
RetargetOptions optionsFor(const Document& document, CharacterId character, bool clearsLimbs);

struct ClearLimbs {
    ClipRef clip;
    double armSpace = 0; ///< Degrees.
    double stance = 0;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
