#pragma once

#include "core/evaluate/evaluator.h"

namespace sinew {

class ClipSimulation;

/// The Evaluator's last step. It keeps what it has simulated for as long as that stays right.
class PhysicsStage {
public:
    /// `frame` is the Document at `moment`, up to its constraints.
    void apply(const Document& document, const Moment& moment, Frame& frame);

private:
    std::shared_ptr<ClipSimulation> simulation_;
};

} // namespace sinew
