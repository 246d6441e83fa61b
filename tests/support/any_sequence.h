#pragma once

#include "core/ops/operation.h"

#include <set>

namespace sinew::test {

/// Runs seeded sequences of operations with random parameters on `start`, undoing and redoing on the way, and expects
/// valid Documents that come back, replay and save. Most steps are from `subjects`, each of which must succeed at least
/// once unless it is `exempt`; the rest are from the whole table.
void expectAnySequenceIsSound(const Document& start, std::span<const Operation> subjects, int sequences,
                              const std::set<std::string_view>& exempt = {});

} // namespace sinew::test
