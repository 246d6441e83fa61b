#include "core/io/gltf/channel_forms.h"

#include "core/math/quaternion.h"

namespace sinew::gltf {
namespace {

/// About what an accessor of times takes in the JSON, and what each time takes once it is compressed.
constexpr double bytesOfAnAccessor = 120;
constexpr double bytesOfATime = 3;

double gapBetween(const Eigen::Ref<const Eigen::VectorXd>& first, const Eigen::Ref<const Eigen::VectorXd>& second,
                  Property property) {
    const double gap = (first - second).norm();
    return property == Property::Rotation ? 2 * std::min(gap, (first + second).norm()) : gap;
}

double widestGap(const Eigen::MatrixXd& first, const Eigen::MatrixXd& second, Property property) {
    double widest = 0;
    for (Eigen::Index column = 0; column < first.cols(); ++column)
        widest = std::max(widest, gapBetween(first.col(column), second.col(column), property));
    return widest;
}

std::vector<double> subdivided(std::span<const double> times, int pieces) {
    std::vector<double> finer;
    for (std::size_t key = 0; key + 1 < times.size(); ++key)
        for (int piece = 0; piece < pieces; ++piece)
            finer.push_back(std::lerp(times[key], times[key + 1], static_cast<double>(piece) / pieces));
    finer.push_back(times.back());
    return finer;
}

/// The fewest with which the quaternion filter stays within so many radians; 0 where even 16 do not.
int rotationBitsWithin(double allowed) {
    constexpr double ofShorts = 6e-5; // into which it is decoded
    for (int bits = 6; bits <= 16; ++bits)
        if (ofShorts + 2 / (std::numbers::sqrt2 * (std::ldexp(1, bits - 1) - 1)) <= allowed)
            return bits;
    return 0;
}

void snapToGrid(Eigen::MatrixXd& numbers, double step) {
    numbers = numbers.unaryExpr([step](double number) { return onGrid(number, step); });
}

} // namespace

Eigen::MatrixXd valuesAt(const Channel& channel, Property property, std::span<const double> times) {
    Eigen::MatrixXd values(channel.values.rows(), std::ssize(times));
    auto next = times.empty() ? channel.times.end() : std::ranges::upper_bound(channel.times, times.front());
    for (Eigen::Index column = 0; column < values.cols(); ++column) {
        while (next != channel.times.end() && *next <= times[column])
            ++next;
        const Eigen::Index key = std::max<Eigen::Index>(next - channel.times.begin() - 1, 0);
        auto value = values.col(column);
        value = channel.values.col(key);
        if (next != channel.times.begin() && next != channel.times.end() &&
            channel.interpolation != Interpolation::Step) {
            const double duration = *next - channel.times[key];
            const double s = (times[column] - channel.times[key]) / duration;
            const auto arrival = channel.values.col(key + 1);
            if (channel.interpolation == Interpolation::Cubic)
                value +=
                    s * s * (3 - 2 * s) * (arrival - value) +
                    duration * s * (s - 1) * ((s - 1) * channel.outSlopes.col(key) + s * channel.inSlopes.col(key + 1));
            else if (property == Property::Rotation)
                value = slerp(Quat(Vec4(value)), Quat(Vec4(arrival)), s).coeffs();
            else
                value += s * (arrival - value);
        }
        if (property == Property::Rotation)
            value.normalize();
    }
    return values;
}

std::vector<double> evenTimes(TimeRange range, double rate) {
    constexpr double mostTimes = 200'000;
    constexpr double sliver = 0.01; // of a step
    rate = std::min(rate, mostTimes / range.length());
    std::vector times{range.start};
    for (int step = 1; step + sliver < range.length() * rate; ++step)
        times.push_back(range.start + step / rate);
    if (range.length() > 0)
        times.push_back(range.end);
    return times;
}

ChannelForms::ChannelForms(const NodeChannel& source, const Transform& rest, const Clip& clip, double least)
    : source_(&source) {
    const Channel& own = source.channel;
    probes_ = subdivided(own.times, own.interpolation == Interpolation::Cubic ? 4 : 1);
    wanted_ = valuesAt(own, source.property, probes_);
    for (Eigen::Index probe = 1; probe < wanted_.cols(); ++probe)
        travel_ += gapBetween(wanted_.col(probe - 1), wanted_.col(probe), source.property);
    if (source.property == Property::Rotation)
        stills_.push_back(stillForm(rest.rotation.coeffs()));
    else if (source.property != Property::Morphs)
        stills_.push_back(stillForm(source.property == Property::Scale ? rest.scale : rest.translation));
    stills_.push_back(stillForm(wanted_.col(0)));
    forms_.push_back({own, 0, bytesOfAnAccessor + bytesOfATime * static_cast<double>(own.times.size())});
    if (own.interpolation == Interpolation::Step || travel_ == 0)
        return;
    // Several channels of a clip take each of these, and most take every frame.
    constexpr double sharedBy = 6;
    forms_.push_back(formAt({own.times.front(), own.times.back()}, 0));
    for (const double frames : {16.0, 8.0, 4.0, 2.0, 1.0, 0.5, 0.25}) {
        if (forms_.back().error < least / 8)
            break;
        std::vector<double> times = evenTimes(clip.range(), clip.framesPerSecond / frames);
        const double bytes =
            frames == 1 ? 0 : (bytesOfAnAccessor + bytesOfATime * static_cast<double>(times.size())) / sharedBy;
        forms_.push_back(formAt(std::move(times), bytes));
    }
}

ChannelForms::Form ChannelForms::formAt(std::vector<double> times, double bytesOfTimes) const {
    const auto& [node, property, own] = *source_;
    Form form{{Interpolation::Linear, std::move(times)}, 0, bytesOfTimes};
    form.channel.values = valuesAt(own, property, form.channel.times);
    const std::vector<double> middles = subdivided(form.channel.times, 2);
    form.error =
        std::max(widestGap(valuesAt(form.channel, property, probes_), wanted_, property),
                 widestGap(valuesAt(form.channel, property, middles), valuesAt(own, property, middles), property));
    return form;
}

ChannelForms::Form ChannelForms::stillForm(const Eigen::VectorXd& value) const {
    std::vector times{probes_.front(), probes_.back()};
    times.resize(times.front() < times.back() ? 2 : 1);
    return {{Interpolation::Linear, times, value.replicate(1, std::ssize(times))},
            widestGap(value.replicate(1, wanted_.cols()), wanted_, source_->property)};
}

ChannelForms::Form ChannelForms::thinnedForm(double allowed) const {
    const auto& [node, property, own] = *source_;
    std::vector times{own.times.front()};
    std::vector<Eigen::Index> ends{std::ssize(own.times) - 1};
    double error = 0;
    for (Eigen::Index first = 0; !ends.empty();) {
        const Eigen::Index last = ends.back();
        Channel chord{Interpolation::Linear, {own.times[first], own.times[last]}, Eigen::MatrixXd(wanted_.rows(), 2)};
        chord.values << wanted_.col(first), wanted_.col(last);
        const Eigen::MatrixXd played = valuesAt(chord, property, std::span(own.times).subspan(first, last - first));
        std::pair<double, Eigen::Index> worst{0, first};
        for (Eigen::Index key = first + 1; key < last; ++key)
            worst = std::max(worst, {gapBetween(played.col(key - first), wanted_.col(key), property), key});
        if (worst.first > allowed) {
            // Off the very ends, or a long steady wave would take quadratic time.
            ends.push_back(std::clamp(worst.second, first + (last - first) / 64, last - (last - first) / 64));
            continue;
        }
        error = std::max(error, worst.first);
        times.push_back(own.times[first = last]);
        ends.pop_back();
    }
    return {{Interpolation::Linear, times, valuesAt(own, property, times)},
            error,
            bytesOfAnAccessor + bytesOfATime * static_cast<double>(times.size())};
}

/// The codec stores each key's difference from the last, in about as many bits as that has.
double ChannelForms::bytesOf(const Form& form, double allowed) const {
    const auto keys = static_cast<double>(form.channel.times.size());
    const double bits = 2 + std::log2(1 + travel_ / keys / (allowed - form.error));
    const auto numbers = static_cast<double>(source_->property == Property::Morphs ? wanted_.rows() : 3);
    return form.bytesOfTimes + keys * numbers * (form.channel.interpolation == Interpolation::Cubic ? 4 : 1) * bits / 8;
}

PackedChannel ChannelForms::rounded(const Form& form, double allowed) const {
    PackedChannel packed{{source_->node, source_->property, form.channel}};
    Channel& channel = packed.channel;
    const bool isCubic = channel.interpolation == Interpolation::Cubic;
    const bool turns = source_->property == Property::Rotation;
    packed.rotationBits = turns && !isCubic ? rotationBitsWithin(allowed) : 0;
    if (packed.rotationBits > 0)
        return packed;
    // The validator wants a rotation to have nearly unit length.
    const double step = gridWithin((turns ? std::min(allowed, 2e-4) / 2 : allowed) / (isCubic ? 2 : 1),
                                   static_cast<double>(channel.values.rows()));
    snapToGrid(channel.values, step);
    if (isCubic) {
        double longest = 1;
        for (std::size_t key = 1; key < channel.times.size(); ++key)
            longest = std::max(longest, channel.times[key] - channel.times[key - 1]);
        for (Eigen::MatrixXd* slopes : {&channel.inSlopes, &channel.outSlopes})
            snapToGrid(*slopes, step / std::exp2(std::ceil(std::log2(longest))));
    }
    return packed;
}

PackedChannel ChannelForms::smallest(double allowed) const {
    // A still value is held at one precision, so that all the clips that have it share its accessor.
    constexpr double ofStills = 1.2e-4;
    for (const Form& still : stills_)
        if (still.error <= allowed / 2) {
            PackedChannel packed = rounded(still, std::min(ofStills, allowed / 2));
            packed.isAtRest = &still != &stills_.back();
            return packed;
        }
    const Channel& own = source_->channel;
    const Form thinned = own.interpolation == Interpolation::Linear ? thinnedForm(0.7 * allowed) : forms_.front();
    const Form* best = &thinned;
    for (const Form& form : forms_)
        if (form.error < 0.85 * allowed && bytesOf(form, allowed) < bytesOf(*best, allowed))
            best = &form;
    return rounded(*best, allowed - best->error);
}

} // namespace sinew::gltf
