#pragma once

#include "core/mesh/crossings.h"

class QPainter;

namespace sinew {

class Camera;
class Session;

/// Red lines where the pose has put the skin through itself.
class ClippingMarks {
public:
    /// Those of another pose are left out unless it `searches`, which can take a few tenths of a second.
    void paint(QPainter& painter, const Session& session, const Camera& camera, bool searches);

private:
    std::vector<Crossing> crossings_;
    std::uint64_t version_ = 0;
};

} // namespace sinew
