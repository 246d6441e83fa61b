#pragma once

#include "core/export/vrm/t_posed.h"
#include "core/io/json.h"

namespace sinew::vrm {

/// Restates the shares, aims and driven joints of a T-posed avatar as VRMC_node_constraint can hold them, for which it
/// gains and moves nodes. Returns each node's `constraint`, whose `source` is still the value of an id. What cannot
/// stay live is named in a warning.
std::map<NodeId, Json> liveConstraints(Document& avatar, const TPosed& person, Report& report);

} // namespace sinew::vrm
