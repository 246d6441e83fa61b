#pragma once

#include "core/io/gltf/key_packing.h"

namespace sinew::gltf {

/// A column for each of the times, which rise. It plays as glTF does.
Eigen::MatrixXd valuesAt(const Channel& channel, Property property, std::span<const double> times);

/// From the range's start at this rate, and its end. A very long range gets fewer.
std::vector<double> evenTimes(TimeRange range, double rate);

/// The ways to key one channel. Times of its own cost it an accessor, which in a short clip is more than its keys do.
/// So it may also take every frame or every few, as other channels do.
class ChannelForms {
public:
    ChannelForms() = default;
    /// `source` outlives this. No less than `least` will be allowed.
    ChannelForms(const NodeChannel& source, const Transform& rest, const Clip& clip, double least);

    /// `allowed` is in the channel's own unit, and in radians for a rotation.
    PackedChannel smallest(double allowed) const;

private:
    struct Form {
        Channel channel;
        double error = 0;
        double bytesOfTimes = 0;
    };

    Form formAt(std::vector<double> times, double bytesOfTimes) const;
    Form stillForm(const Eigen::VectorXd& value) const;
    /// By Douglas and Peucker's splitting, of a linear channel.
    Form thinnedForm(double allowed) const;
    double bytesOf(const Form& form, double allowed) const;
    PackedChannel rounded(const Form& form, double allowed) const;

    const NodeChannel* source_ = nullptr;
    std::vector<Form> stills_; ///< The one at rest comes first.
    std::vector<Form> forms_;
    std::vector<double> probes_; ///< The times at which a form can be farthest off.
    Eigen::MatrixXd wanted_;
    double travel_ = 0;
};

} // namespace sinew::gltf
