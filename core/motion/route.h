#pragma once

#include "core/motion/floor_steps.h"
#include "core/motion/settings.h"

#include <cstdint>
#include <optional>
#include <span>

namespace sinew::synthesis {

/// How a character is getting on with a Route.
struct RouteState {
    FloorPlace place;
    double along = 0; ///< In the route's own measure.
    double cost = 0;  ///< So far. A second of motion that is noticeably off costs about 1.
};

/// What a route has to know of the character.
struct Agent {
    double size = 1;     ///< The length of its legs.
    double steering = 0; ///< How fast it may be turned beyond what the takes do, in radians a second.
};

/// Something to do on the floor, which a search weighs motion against.
class Route {
public:
    /// States with the same `slice` are about as far on, and compete. Those that share the `cell` too are as good
    /// as the same.
    struct Bin {
        std::int64_t slice = 0;
        std::int64_t cell = 0;
    };

    static constexpr int lookAheadFrames = 18;

    virtual ~Route() = default;

    virtual RouteState start() const = 0;
    /// Takes one frame's step, and steers.
    virtual void advance(RouteState& state, const FloorPlace& step) const = 0;
    /// The share of the route that is still to do; 0 once it is done.
    virtual double remaining(const RouteState& state) const = 0;
    /// Never more than finishing will cost.
    virtual double leastCostToFinish(const RouteState& /*state*/) const { return 0; }
    /// A guess at what it will soon cost to go on as a take does, which is by `onward` in `lookAheadFrames`.
    virtual double prospect(const RouteState& /*state*/, const FloorPlace& /*onward*/) const { return 0; }
    /// None for a state that is too far astray to go on from.
    virtual std::optional<Bin> binOf(const RouteState& state) const = 0;
    /// How many states of a slice are worth going on from.
    virtual int breadth() const = 0;

    /// The frames in their places, as far as the route's end. `steps` has the step into each frame of the library.
    std::vector<PlacedFrame> lay(std::span<const int> frames, std::span<const FloorPlace> steps) const;
};

/// The path as straight pieces. Throws Error unless it has two different points.
std::vector<Vec3> outlineOf(const FloorPath& path);

/// Keeping to a path at its speed. `along` is in metres.
class PathRoute : public Route {
public:
    /// Throws Error for a path that has no length, or would take too long.
    PathRoute(const FloorPath& path, const Agent& agent);

    double length() const { return length_; }
    double speed() const { return speed_; }
    /// Past the end the path goes straight on. Headings are eased round corners, and count whole turns.
    FloorPlace at(double along) const;
    /// Radians a second to the left.
    double turningAt(double along) const;
    /// Where the character should be going.
    Trajectory ahead(const RouteState& state) const;

    RouteState start() const override { return {places_[0]}; }
    void advance(RouteState& state, const FloorPlace& step) const override;
    double remaining(const RouteState& state) const override { return std::max(1 - state.along / length_, 0.0); }
    std::optional<Bin> binOf(const RouteState& state) const override;
    double prospect(const RouteState& state, const FloorPlace& onward) const override;
    int breadth() const override { return 80; }

private:
    /// Less than the path's own in its sharper bends, as a body's is.
    double speedAt(double along) const;
    /// In a second.
    double costOfBeing(const FloorPlace& place, const FloorPlace& wanted) const;

    Agent agent_;
    double speed_;
    double length_ = 0;
    double spacing_ = 0;
    std::vector<FloorPlace> places_;
    std::vector<double> speeds_; ///< One for each place.
};

/// Coming within `radius` of each point of a path in turn, by any way. `along` counts the points reached.
class WaypointRoute : public Route {
public:
    /// Throws Error as PathRoute does.
    WaypointRoute(const FloorPath& path, double radius, const Agent& agent);

    RouteState start() const override;
    void advance(RouteState& state, const FloorPlace& step) const override;
    double remaining(const RouteState& state) const override;
    double leastCostToFinish(const RouteState& state) const override;
    std::optional<Bin> binOf(const RouteState& state) const override;
    int breadth() const override { return 40; }

private:
    void tickOff(RouteState& state) const;

    Agent agent_;
    double speed_;
    double radius_;
    std::vector<Vec3> places_;
    std::vector<double> leastAfter_; ///< The shortest way on from each place, in metres.
};

} // namespace sinew::synthesis
