#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"

#include <QImage>
#include <deque>

class QPainter;

namespace sinew {

/// The pinned ghosts in blue and, while `shown`, two earlier poses in red and two later ones in green; all behind the
/// present one.
class OnionSkins {
public:
    explicit OnionSkins(const Session& session) : session_(&session) {}

    void paint(QPainter& painter, const Camera& camera);

    bool shown = false;
    int framesApart = 0; ///< 0 shows the neighbouring keys: of the selection, or of all if it has none.

private:
    struct Ghost {
        Moment moment;
        QColor colour;

        bool operator==(const Ghost&) const = default;
    };

    /// The faintest first.
    std::vector<Ghost> ghosts(const Clip& clip) const;
    /// Nearest first.
    std::vector<double> times(const Clip& clip, int direction) const;

    const Session* session_;
    Evaluator evaluator_;
    std::pair<std::uint64_t, std::vector<Ghost>> pictured_; ///< The scene's version, and what was drawn with it.
    std::deque<std::pair<Mat4, QImage>> pictures_;          ///< One for each pane's view.
};

} // namespace sinew
