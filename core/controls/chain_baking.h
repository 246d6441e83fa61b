#pragma once

#include "core/base/progress.h"
#include "core/base/report.h"
#include "core/document/document.h"
#include "core/ik/control_rig.h"

namespace sinew {

/// Which side of a chain leads: its joints or its controls.
enum class Kinematics { Forward, Inverse };

struct ChainBake {
    Kinematics to = Kinematics::Inverse;
    std::optional<TimeRange> range;  ///< None is the whole clip.
    std::optional<double> tolerance; ///< How far the skin may stray, in metres. None is an export's usual one.
};

std::vector<IkChain> chainsOf(const Document& document, CharacterId character);

/// Hands the chains over to one side within a stretch of a clip, keyed with few keys to play as the other side did.
/// The other side's keys stay. A chain whose controls cannot play the motion, as where it breaks a joint's limits,
/// stays with its joints, and the report says so.
void bakeChains(Document& document, ClipId clip, std::span<const IkChain> chains, const ChainBake& bake, Report& report,
                const Progress& progress);

/// Whether the side that leads the chain at the start of the range has keys later within it.
bool movesWithin(const Document& document, const Clip& clip, const IkChain& chain, TimeRange range);

} // namespace sinew
