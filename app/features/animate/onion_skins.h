#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"

#include <QImage>

class QPainter;

namespace sinew {

/// Ghosts of two earlier poses in red and two later ones in green, behind the present one.
class OnionSkins {
public:
    explicit OnionSkins(const Session& session) : session_(&session) {}

    void paint(QPainter& painter, const Camera& camera);

    bool shown = false;
    int framesApart = 0; ///< 0 shows the neighbouring keys: of the selection, or of all if it has none.

private:
    /// Nearest first.
    std::vector<double> times(const Clip& clip, int direction) const;

    const Session* session_;
    Evaluator evaluator_;
    QImage picture_;
    std::tuple<std::uint64_t, Mat4, std::vector<double>, std::vector<double>> pictured_;
};

} // namespace sinew
