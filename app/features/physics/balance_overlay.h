#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"
#include "core/physics/body_mass.h"

#include <QCoreApplication>

class QPainter;

namespace sinew {

/// The character's centre of mass, its path, and whether it is over what touches the floor.
class BalanceOverlay {
    Q_DECLARE_TR_FUNCTIONS(sinew::BalanceOverlay)

public:
    explicit BalanceOverlay(const Session& session) : session_(&session) {}

    void paint(QPainter& painter, const Camera& camera);

    bool shown = false;

private:
    struct Sample {
        Vec3 centre;
        bool flies = false;
    };

    void follow();
    void paintPath(QPainter& painter, const Camera& camera) const;

    const Session* session_;
    Evaluator evaluator_;
    Document seen_;
    CharacterId character_;
    std::pair<ClipId, TimeRange> traced_;
    BodyMass mass_;
    std::vector<Sample> path_;
};

} // namespace sinew
