#pragma once

#include "app/session/session.h"

#include <QColor>

/// What the list and the face panel both show and set.
namespace sinew {

struct ShapeSlider {
    double shown = 0;  ///< With what drivers add.
    double driven = 0; ///< That part of it.
    bool hasDriver = false;
    bool isAnimated = false;
    bool isKeyed = false; ///< On this frame.

    /// As the fields of a transform are tinted.
    QColor colour() const;
};

using ShapeSliders = std::map<std::string, ShapeSlider>;
using ShapeAmounts = std::map<std::string, double>;

/// Of the selected character, as the viewport shows it.
ShapeSliders slidersOf(const Session& session);

/// What makes these shapes show by these amounts: with keys if a clip is chosen, and else at rest.
Operation showing(const Session& session, const ShapeAmounts& amounts);

} // namespace sinew
