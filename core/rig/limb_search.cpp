#include "core/rig/part_search.h"

#include <algorithm>
#include <utility>

namespace sinew {
namespace {

void claimFinger(PartSearch& search, const PartKey& hand, int finger, int first) {
    for (const int index : search.shape.longestChain(first))
        if (const JointName& name = search.shape.names[index];
            !name.isTip() && (finger == 0 || !name.hasWord({"metacarpal", "carpal", "palm", "meta"})))
            search.claim(index, hand, fingerRole(finger));
}

std::optional<int> fingerNamed(const JointName& name) {
    const std::array found{name.hasWord({"thumb"}), name.hasWord({"index", "pointer"}), name.hasWord({"middle", "mid"}),
                           name.hasWord({"ring"}), name.hasWord({"pinky", "pinkie", "little"})};
    const auto last = std::ranges::find(found | std::views::reverse, true);
    return last == found.rend() ? std::nullopt : std::optional(static_cast<int>(found.rend() - last - 1));
}

/// The thumb starts nearest the wrist, and the other fingers follow by their distance from it.
void claimFingersByShape(PartSearch& search, const PartKey& hand, int wrist) {
    const SkeletonShape& shape = search.shape;
    std::vector<int> roots = shape.childBones(wrist);
    std::erase_if(roots, [&](int root) { return shape.longestChain(root).size() < 2; });
    if (roots.size() < 3 || roots.size() > 5)
        return;
    for (const int step : {0, 1}) {
        const Vec3 from = shape.place(step == 0 ? wrist : roots[0]);
        std::ranges::stable_sort(roots, {}, [&](int root) { return (shape.place(root) - from).norm(); });
    }
    for (int finger = 0; finger < std::ssize(roots); ++finger)
        claimFinger(search, hand, finger, roots[finger]);
}

void claimFingers(PartSearch& search, const PartKey& hand, int top, bool isWrist) {
    std::array<bool, 5> named{};
    for (int index = top + 1; index < search.tree().subtreeEnd(top); ++index)
        if (const auto finger = fingerNamed(search.shape.names[index]);
            finger && search.isFree(index) && !std::exchange(named.at(*finger), true))
            claimFinger(search, hand, *finger, index);
    if (isWrist && std::ranges::count(named, true) == 0)
        claimFingersByShape(search, hand, top);
}

std::optional<int> toesOf(const PartSearch& search, int foot) {
    if (const auto named = search.firstNamed(foot, {"toe", "toes", "toebase", "ball"}))
        return named;
    const std::vector<int> chain = search.shape.longestChain(foot);
    if (chain.size() < 2 || search.shape.names[chain[1]].isTip() || search.shape.names[chain[1]].hasWord({"heel"}))
        return std::nullopt;
    return chain[1];
}

} // namespace

void claimLimb(PartSearch& search, const PartKey& limb, int upper, std::optional<int> lower, std::optional<int> end) {
    search.claim(upper, limb, JointRole::Upper);
    search.claim(lower, limb, JointRole::Lower);
    search.claim(end, limb, JointRole::End);
    for (const auto joint : {lower, end})
        if (joint && search.tree().inSubtree(*joint, upper))
            for (const int between : search.bonesDown(upper, *joint))
                search.claim(between, limb, JointRole::Twist);

    if (limb.kind == PartKind::Arm)
        claimFingers(search, {PartKind::Hand, limb.side, limb.number}, end.value_or(lower.value_or(upper)),
                     end.has_value());
    else if (end)
        search.claim(toesOf(search, *end), limb, JointRole::Toes);
}

} // namespace sinew
