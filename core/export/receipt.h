#pragma once

#include "core/base/id.h"
#include "core/base/message.h"
#include "core/document/export_choices.h"
#include "core/io/byte_shares.h"

#include <filesystem>
#include <optional>

namespace sinew {

/// The step of an export that moved a vertex most.
enum class ErrorCause {
    Rounding,
    Baking,
    Reshaping,
    Influences,
    Fitting,
    FrameRate,
    Sampling,
    Weights,
    Shear,
    RestShear,
    Compression,
    Humanoid
};

/// The farthest that a file's playback gets from the project's.
struct Deviation {
    double metres = 0; ///< With room for an engine's own rounding.
    ErrorCause cause = ErrorCause::Rounding;
    ClipId clip; ///< None for the rest pose.
    std::string clipName;
    double time = 0; ///< In the project's clip.
    NodeId node;     ///< The mesh or, in a file without any, the joint.
};

/// Of one level of detail.
struct LevelFigures {
    std::size_t triangles = 0;
    std::size_t joints = 0; ///< That have weight.
    double mean = 0;        ///< Metres from the full level's vertices to its surface, in motion.
    double worst = 0;
};

/// What an export wrote, and how it played when it was read back.
struct Receipt {
    std::filesystem::path file;
    std::size_t bytes = 0;
    std::size_t vertices = 0;
    std::size_t clips = 0;
    std::size_t keys = 0; ///< A key is one time of one translation, rotation, scale or set of morph amounts.
    std::size_t projectKeys = 0;
    double tolerance = 0;
    std::optional<Deviation> worst; ///< None where there is nothing to play.

    /// In metres, for a file with more than four influences: the worst error in a player that takes only four.
    std::optional<double> worstWithFour;
    ExportPreset preset = ExportPreset::Gltf;
    int framesPerSecond = 0;         ///< At which the engine samples it; 0 where it plays the keys as they are.
    std::optional<Message> importer; ///< What the figure takes the engine's importer to do.
    ByteShares shares;               ///< Of glTF.
    bool isCompressed = false;
    std::vector<LevelFigures> levels; ///< From the full one down. Empty where there is only that.
    std::vector<Message> live;        ///< How nearly what an engine works out for itself follows the project.

    bool exceedsTolerance() const { return worst && worst->cause != ErrorCause::Rounding && worst->metres > tolerance; }
};

/// Rounded up to two digits.
double asMillimetres(double metres);

/// Each is a whole sentence.
Message describeContent(const Receipt& receipt);
Message describeDeviation(const Deviation& deviation);
Message describeFourInfluences(double metres);
Message describeRemedy(ErrorCause cause);
Message describeShares(const ByteShares& shares);
Message describeLevel(std::size_t level, const LevelFigures& figures);

/// In kB or MB.
Message describeSize(std::size_t bytes);

} // namespace sinew
