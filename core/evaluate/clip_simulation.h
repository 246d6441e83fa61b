#pragma once

#include "core/evaluate/evaluator.h"
#include "core/physics/ball_solver.h"
#include "core/physics/ripple_motion.h"
#include "core/physics/spring_motion.h"

namespace sinew {

/// The physics of one clip. Springs follow the keys and constraints, balls follow both, and ripples follow the balls.
/// Each is simulated when it is first asked for. The held pose plays no part.
class ClipSimulation {
public:
    /// `clip` is not a layer.
    ClipSimulation(Document document, ClipId clip);
    ClipSimulation(const ClipSimulation&) = delete;
    ClipSimulation& operator=(const ClipSimulation&) = delete;
    ~ClipSimulation() = default;

    bool isFor(const Document& document, ClipId clip) const;

    /// Does ahead whatever takes time, so that nothing up to `time` does. After a cancel it is of no further use.
    void simulateTo(double time, const Progress& progress);
    bool hasReached(double time) const { return time <= reached_; }

    /// `frame` is the Document at this time, up to its constraints.
    void apply(double time, Frame& frame);
    /// Of each ball that the clip launches.
    const std::map<NodeId, Flight>& flights();
    /// Of each mesh that something disturbs.
    const std::map<NodeId, std::shared_ptr<RippleMotion>>& ripples();

private:
    Frame animated(double time);
    /// Null where there are none.
    SpringMotion* springs();
    void moveNodes(double time, Frame& frame);
    /// Springs bend, and holders carry their balls.
    void swingAndHold(double time, Frame& frame);
    Frame beforeFlights(double time);
    Surroundings surroundings() const;
    BallBody released(NodeId node, const Launch& launch);
    void addImpacts(NodeId mesh, const Ripple& ripple, std::vector<Poke>& pokes);

    Document document_;
    const Clip* clip_;
    const Physics* physics_;
    Evaluator evaluator_;
    Frame rest_;
    Progress watcher_; ///< Of `simulateTo`, while it runs.
    double reached_ = -HUGE_VAL;
    std::unique_ptr<SpringMotion> springs_;
    bool flown_ = false;
    std::map<NodeId, Flight> flights_;
    std::map<NodeId, Quat> releasedRotations_;
    bool rippled_ = false;
    std::map<NodeId, std::shared_ptr<RippleMotion>> ripples_;
};

} // namespace sinew
