#pragma once

namespace sinew {

struct DisplayOptions {
    bool clay = false; ///< In place of the materials.
    bool wireframe = false;
    bool xray = false;
    bool bones = true;
    bool localAxes = false;
    bool names = false;
    bool grid = true;        ///< With the shadow on it.
    bool clipping = false;   ///< Marks where the skin passes through the floor or itself.
    bool allWeights = false; ///< Every joint in its own colour, in place of one joint's heat map.
};

/// Smooth edges, cavities and outlines make a frame several times as costly in software.
enum class Quality { Quick, Full };

} // namespace sinew
