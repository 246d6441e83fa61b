#include "core/anim/value_ranges.h"

#include "core/math/rounding.h"

namespace sinew {

ValueRange rangeOf(std::span<const Key> keys) {
    ValueRange range;
    for (const Key& key : keys)
        range.extend(key.value);
    return range;
}

double normalUnit(ValueRange range, TrackChannel channel) {
    const double half = (range.most - range.least) / 2;
    return half > floatRounding ? half : 1 / channel.displayFactor();
}

ValueRanges::ValueRanges(std::span<const Key> keys) : tree_(2 * keys.size()) {
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const auto value = static_cast<float>(keys[index].value);
        tree_[keys.size() + index] = {value, value};
    }
    for (std::size_t index = keys.size(); index-- > 1;)
        tree_[index] = {std::min(tree_[2 * index].first, tree_[2 * index + 1].first),
                        std::max(tree_[2 * index].second, tree_[2 * index + 1].second)};
}

ValueRange ValueRanges::of(std::size_t first, std::size_t last) const {
    ValueRange range;
    const auto take = [&](std::size_t index) { range.extend({tree_[index].first, tree_[index].second}); };
    for (first += tree_.size() / 2, last += tree_.size() / 2; first < last; first /= 2, last /= 2) {
        if (first % 2 == 1)
            take(first++);
        if (last % 2 == 1)
            take(--last);
    }
    return range;
}

} // namespace sinew
