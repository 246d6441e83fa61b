#pragma once

#include "core/motion/feature_database.h"
#include "core/motion/route.h"

namespace sinew::synthesis {

/// Follows a path by motion matching. With a `horizon` of 0 seconds each search takes its best match. With more, each
/// keeps several, later queries are revised from where each would leave the character, and a choice is settled only
/// once the sequences have run that much further.
/// The idea is the long-horizon matching of Lee, Kwon and Lee (2023); here it is a beam search.
std::vector<PlacedFrame> matchAlong(const FeatureDatabase& features, const PathRoute& route, double horizon,
                                    const Progress& progress);

} // namespace sinew::synthesis
