#include "core/io/gltf/key_packing.h"

#include "core/evaluate/skin_probes.h"
#include "core/io/gltf/channel_forms.h"
#include "core/io/gltf/meshopt_encoding.h"

#include <tbb/parallel_for.h>

namespace sinew::gltf {
namespace {

/// Of the tolerance, in a clip that keys shapes. Their error is not among what is measured.
constexpr double morphShare = 0.2;
/// Of the tolerance, for what happens between the moments that are measured and in an engine's own arithmetic.
constexpr double unmeasuredShare = 0.1;

Channel asRead(const PackedChannel& packed, Packing packing) {
    Channel read = packed.channel;
    if (packed.rotationBits > 0)
        read.values = packing == Packing::Meshopt ? afterQuaternionFilter(read.values, packed.rotationBits)
                                                  : (read.values * 32767).array().round() / 32767;
    return read;
}

/// Each node's local transform at each time.
void applyChannel(const Channel& channel, Property property, std::span<const double> times, int node, int nodeCount,
                  std::span<Transform> locals) {
    if (property == Property::Morphs)
        return;
    const Eigen::MatrixXd values = valuesAt(channel, property, times);
    for (Eigen::Index moment = 0; moment < values.cols(); ++moment) {
        Transform& local = locals[moment * nodeCount + node];
        if (property == Property::Rotation)
            local.rotation.coeffs() = values.col(moment);
        else
            (property == Property::Scale ? local.scale : local.translation) = values.col(moment);
    }
}

double allowedFor(const ChannelTolerances& shares, Property property, double raise) {
    return std::array{raise * shares.offset, std::min(raise * shares.turn, 0.02), raise * shares.scale,
                      morphShare * shares.morph}
        .at(static_cast<std::size_t>(property));
}

} // namespace

KeyPacker::KeyPacker(const Document& document, Packing packing)
    : packing_(packing), rest_(Evaluator().evaluate(document)) {
    if (packing == Packing::Plain || document.clips.empty())
        return;
    reach_ = measureSkinReach(document, rest_);
    probes_ = skinProbes(document, rest_);
}

std::vector<PackedChannel> KeyPacker::pack(const Clip& clip, std::span<const NodeChannel> channels, double tolerance,
                                           const Progress& progress) const {
    if (packing_ == Packing::Meshopt)
        return searched(clip, channels, tolerance, progress);
    std::vector<PackedChannel> packed;
    packed.reserve(channels.size());
    for (const NodeChannel& each : channels) {
        const bool takesShorts = packing_ == Packing::Quantised && each.property == Property::Rotation &&
                                 each.channel.interpolation != Interpolation::Cubic;
        packed.push_back({each, takesShorts ? 16 : 0});
    }
    if (packing_ == Packing::Quantised && errorOf(clip, channels, packed) > tolerance)
        for (PackedChannel& each : packed)
            each.rotationBits = 0;
    return packed;
}

std::vector<PackedChannel> KeyPacker::searched(const Clip& clip, std::span<const NodeChannel> channels,
                                               double tolerance, const Progress& progress) const {
    const Hierarchy& tree = *rest_.hierarchy;
    const bool keysShapes = std::ranges::count(channels, Property::Morphs, &NodeChannel::property) > 0;
    const double allowed = tolerance * (1 - unmeasuredShare - (keysShapes ? morphShare : 0));
    const std::vector<ChannelTolerances> shares =
        shareTolerance(tree, clip, reach_.nodes, allowed, reach_.leastReach());
    const auto allowance = [&](std::size_t place, double raise) {
        return allowedFor(shares[tree.indexOf(channels[place].node)], channels[place].property, raise);
    };
    std::vector<ChannelForms> forms(channels.size());
    tbb::parallel_for(std::size_t{0}, channels.size(), [&](std::size_t place) {
        forms[place] = ChannelForms(channels[place], tree.node(tree.indexOf(channels[place].node)).rest, clip,
                                    allowance(place, 1));
    });
    const auto packedAt = [&](double raise) {
        std::vector<PackedChannel> packed(channels.size());
        tbb::parallel_for(std::size_t{0}, channels.size(),
                          [&](std::size_t place) { packed[place] = forms[place].smallest(allowance(place, raise)); });
        return packed;
    };
    constexpr int halvings = 5;
    double within = 1;
    double beyond = 32;
    for (int halving = 0; halving < halvings; ++halving) {
        progress.step(halving, halvings);
        const double raise = std::sqrt(within * beyond);
        (errorOf(clip, channels, packedAt(raise)) <= allowed ? within : beyond) = raise;
    }
    return packedAt(within);
}

double KeyPacker::errorOf(const Clip& clip, std::span<const NodeChannel> channels,
                          std::span<const PackedChannel> packed) const {
    constexpr std::size_t momentsAtOnce = 64;
    const Hierarchy& tree = *rest_.hierarchy;
    const std::vector<double> times = evenTimes(clip.range(), 3 * clip.framesPerSecond);
    std::vector<Channel> read(packed.size());
    std::ranges::transform(packed, read.begin(), [&](const PackedChannel& each) { return asRead(each, packing_); });
    std::vector<double> errors((times.size() + momentsAtOnce - 1) / momentsAtOnce);
    tbb::parallel_for(std::size_t{0}, errors.size(), [&](std::size_t block) {
        const auto some = std::span(times).subspan(block * momentsAtOnce,
                                                   std::min(momentsAtOnce, times.size() - block * momentsAtOnce));
        std::vector<Transform> wanted(some.size() * tree.size());
        for (std::size_t place = 0; place < wanted.size(); ++place)
            wanted[place] = tree.node(static_cast<int>(place % tree.size())).rest;
        std::vector<Transform> played = wanted;
        for (std::size_t place = 0; place < channels.size(); ++place) {
            const auto& [node, property, channel] = channels[place];
            applyChannel(channel, property, some, tree.indexOf(node), tree.size(), wanted);
            applyChannel(read[place], property, some, tree.indexOf(node), tree.size(), played);
        }
        std::vector<Affine> ours(tree.size());
        std::vector<Affine> theirs(tree.size());
        for (std::size_t place = 0; place < wanted.size(); ++place) {
            const int index = static_cast<int>(place % tree.size());
            ours[index] = parentWorld(tree, ours, index) * wanted[place].matrix();
            theirs[index] = parentWorld(tree, theirs, index) * played[place].matrix();
            const Eigen::Matrix<double, 3, 4> gap = ours[index].affine() - theirs[index].affine();
            for (const Vec3& probe : probes_[index])
                errors[block] = std::max(errors[block], (gap.leftCols<3>() * probe + gap.col(3)).norm());
        }
    });
    return std::ranges::max(errors);
}

} // namespace sinew::gltf
