#include "core/io/fbx/read_tracks.h"

#include "core/anim/channel.h"
#include "core/anim/visibility.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/read_curve.h"
#include "core/math/rounding.h"

namespace sinew::fbx {
namespace {

/// About one step of a single-precision number near a right angle.
constexpr double unturnedDegrees = 1e-5;
/// Of a lever or a scale, so that one of nothing does not ask for an exact fit.
constexpr double leastFittedSize = 1e-3;

using enum Placement::Part;

/// As a share of the quantity that is fitted.
constexpr double fitTolerance = 2e-5;

bool leaves(const VectorTrack* track, const Vec3& still) {
    return track != nullptr &&
           (departs((*track)[0], still[0]) || departs((*track)[1], still[1]) || departs((*track)[2], still[2]));
}

VectorTrack mapped(const VectorTrack& track, const Vec3& factor, const Vec3& shift) {
    return {track[0].scaled(factor[0], shift[0]), track[1].scaled(factor[1], shift[1]),
            track[2].scaled(factor[2], shift[2])};
}

/// One model's placement over one take.
class Motion {
public:
    Motion(const Model& model, const Take& take) : still_(&model.placement) {
        for (std::size_t part = 0; part < curves_.size(); ++part)
            if (still_->oriented || (part != PreRotation && part != PostRotation))
                curves_.at(part) = take.find(*model.object, Placement::names.at(part));
    }

    const VectorTrack* curves(Placement::Part part) const { return curves_.at(part); }
    std::span<const VectorTrack* const> allCurves() const { return curves_; }

    bool moves(std::initializer_list<Placement::Part> parts) const {
        return std::ranges::any_of(parts, [&](auto part) { return leaves(curves(part), still_->parts.at(part)); });
    }

    Placement at(double time) const {
        Placement placement = *still_;
        for (std::size_t part = 0; part < curves_.size(); ++part)
            if (curves_.at(part))
                placement.parts.at(part) = sample(*curves_.at(part), time, placement.parts.at(part));
        return placement;
    }

    /// The same for what decides the rotation alone, which is quicker to sample.
    Motion turning() const {
        Motion part = *this;
        part.curves_ = {nullptr, curves(Rotation), nullptr, curves(PreRotation), curves(PostRotation)};
        return part;
    }

    /// Whether the turn away from rest is the file's angles less those at rest. The outer axes may stay where they
    /// are; inside the first one that moves, all must rest at 0.
    bool turnsByItsAngles() const {
        if (moves({PreRotation, PostRotation}))
            return false;
        const Vec3& rest = still_->parts[Rotation];
        bool inside = false;
        for (const std::array axes = eulerAxes(still_->order); const int axis : axes | std::views::reverse) {
            if (inside && std::abs(rest[axis]) > unturnedDegrees)
                return false;
            inside = inside || (curves(Rotation) != nullptr && departs(curves(Rotation)->at(axis), rest[axis]));
        }
        return !inside || still_->parts[PostRotation].isZero(unturnedDegrees);
    }

    /// Whether pivots carry the model's origin along as it turns or scales.
    bool swings() const {
        return moves({RotationOffset, RotationPivot, ScalingOffset, ScalingPivot}) ||
               (!still_->lever().isZero(doubleRounding) && moves({Rotation, PreRotation, PostRotation})) ||
               (!still_->parts[ScalingPivot].isZero(doubleRounding) && moves({Scaling}));
    }

private:
    const Placement* still_;
    std::array<const VectorTrack*, Placement::names.size()> curves_{};
};

class TrackReader {
public:
    TrackReader(const Take& take, TimeRange range, Reading& reading) : take_(&take), range_(range), budget_(reading) {}

    void addModel(const Model& model, const Model* parent) {
        const Motion motion(model, *take_);
        NodeTrack own{.turn = turn(model, motion)};
        NodeTrack unscaling;
        (model.unscaler ? unscaling : own).offset = offset(model, motion);
        if (parent != nullptr && model.inheritance != Inheritance::Plain)
            inheritScale(model, motion, *parent, own, unscaling);
        else if (motion.curves(Scaling))
            own.scale = *motion.curves(Scaling);
        if (const VectorTrack* visibility = take_->find(*model.object, visibilityProperty))
            editSetting(own, Setting::Visible) = asVisibility(visibility->front());
        if (!own.empty())
            tracks_[model.node] = std::move(own);
        if (!unscaling.empty())
            tracks_[model.unscaler] = std::move(unscaling);
    }

    void addMorphs(NodeId node, std::span<const MorphChannel> channels) {
        std::vector<Curve> curves;
        for (const MorphChannel& channel : channels) {
            const VectorTrack* percent = take_->find(*channel.object, "DeformPercent");
            for (std::size_t shape = 0; shape < channel.fullPercents.size(); ++shape)
                curves.push_back(percent ? amount(channel, shape, *percent) : Curve());
        }
        if (!std::ranges::all_of(curves, &Curve::empty))
            tracks_[node].edit().morphs = std::move(curves);
    }

    std::map<NodeId, Shared<NodeTrack>> take() { return std::move(tracks_); }

private:
    EulerTrack turn(const Model& model, const Motion& motion) {
        const EulerOrder order = model.placement.order;
        if (motion.turnsByItsAngles())
            return {order, motion.curves(Rotation) ? mapped(*motion.curves(Rotation), Vec3::Constant(radiansPerDegree),
                                                            -radiansPerDegree * model.placement.parts[Rotation])
                                                   : VectorTrack()};
        const Motion turning = motion.turning();
        const auto turnAt = [&](double time) { return model.rest.rotation.conjugate() * turning.at(time).rotation(); };
        return budget_.rotations(turnAt, bendTimes(turning.allCurves(), range_), order);
    }

    VectorTrack offset(const Model& model, const Motion& motion) {
        const Placement& still = model.placement;
        if (!motion.swings())
            return motion.curves(Translation)
                       ? mapped(*motion.curves(Translation), Vec3::Ones(), -still.parts[Translation])
                       : VectorTrack();
        const std::vector<double> times = bendTimes(motion.allCurves(), range_);
        double size = leastFittedSize;
        for (const double time : times)
            size = std::max(size, motion.at(time).lever().norm());
        const Vec3 rest = still.translation();
        return budget_.vectors([&](double time) { return Vec3(motion.at(time).translation() - rest); }, times,
                               fitTolerance * size);
    }

    void inheritScale(const Model& model, const Motion& motion, const Model& parent, NodeTrack& own,
                      NodeTrack& unscaling) {
        const Motion parentMotion(parent, *take_);
        const auto parentTrack = tracks_.find(parent.node);
        const VectorTrack* parentNode = parentTrack == tracks_.end() ? nullptr : &parentTrack->second->scale;
        const auto parentNodeAt = [&](double time) {
            return parentNode ? sample(*parentNode, time, parent.rest.scale) : parent.rest.scale;
        };
        const bool undoes = model.unscaler && leaves(parentNode, parent.rest.scale);
        if (undoes)
            unscaling.scale = budget_.vectors([&](double time) { return inverseScale(parentNodeAt(time)); },
                                              bendTimes(std::array{parentNode}, range_),
                                              fitTolerance * inverseScale(parent.rest.scale).norm());

        if (undoes || (model.inheritance == Inheritance::Compensated && parentMotion.moves({Scaling}))) {
            const auto scaleAt = [&](double time) {
                return Vec3(motion.at(time).parts[Scaling].cwiseProduct(
                    model.scaleFactor(parentMotion.at(time).parts[Scaling], parentNodeAt(time))));
            };
            const std::array inputs{motion.curves(Scaling), parentMotion.curves(Scaling),
                                    undoes ? parentNode : nullptr};
            own.scale = budget_.vectors(scaleAt, bendTimes(inputs, range_),
                                        fitTolerance * std::max(model.rest.scale.norm(), leastFittedSize));
        } else if (motion.curves(Scaling)) {
            own.scale = mapped(*motion.curves(Scaling),
                               model.scaleFactor(parent.placement.parts[Scaling], parent.rest.scale), Vec3::Zero());
        }
    }

    Curve amount(const MorphChannel& channel, std::size_t shape, const VectorTrack& percent) {
        if (channel.fullPercents.size() == 1)
            return percent[0].scaled(1 / channel.fullPercents[0]);
        const auto amountAt = [&](double time) { return Vec3(channel.amount(shape, percent[0].value(time)), 0, 0); };
        return budget_.vectors(amountAt, bendTimes(std::array{&percent}, range_), 10 * fitTolerance)[0];
    }

    const Take* take_;
    TimeRange range_;
    FitBudget budget_;
    std::map<NodeId, Shared<NodeTrack>> tracks_;
};

} // namespace

std::map<NodeId, Shared<NodeTrack>> readTracks(const Take& take, TimeRange range, std::span<const Model> models,
                                               const std::map<NodeId, std::vector<MorphChannel>>& morphs,
                                               Reading& reading) {
    TrackReader reader(take, range, reading);
    for (const Model& model : models) {
        reading.progress.poll();
        reader.addModel(model, model.parent ? &models[*model.parent] : nullptr);
    }
    for (const auto& [node, channels] : morphs)
        reader.addMorphs(node, channels);
    return reader.take();
}

} // namespace sinew::fbx
