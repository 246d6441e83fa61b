#include "core/skin/snapshots.h"

#include <algorithm>

namespace sinew {

const WeightSnapshot* findSnapshot(const Skin& skin, std::string_view name) {
    const auto found = std::ranges::find(skin.snapshots, name, &WeightSnapshot::name);
    return found == skin.snapshots.end() ? nullptr : &*found;
}

void keepSnapshot(Skin& skin, WeightSnapshot snapshot) {
    if (const auto same = std::ranges::find(skin.snapshots, snapshot.name, &WeightSnapshot::name);
        same != skin.snapshots.end())
        *same = std::move(snapshot);
    else
        skin.snapshots.push_back(std::move(snapshot));
}

} // namespace sinew
