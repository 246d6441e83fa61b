#pragma once

#include "core/export/vrm/t_posed.h"
#include "core/io/gltf/gltf.h"
#include "core/io/json.h"

namespace sinew::vrm {

/// A character's shapes and eyes as VRM's expressions and gaze.
class Expressions {
public:
    explicit Expressions(const TPosed& person);

    /// Removes the shapes that only stand for an expression.
    void dropSliders(Document& avatar) const;
    /// The `expressions` and the `lookAt` of VRMC_vrm. Null where there is none.
    Json asJson(const Document& avatar, const Hierarchy& tree, const gltf::TagPlaces& tags) const;
    const Json& lookAt() const { return lookAt_; }

    /// In one of the project's frames, the weight of each expression that one shape stands for. The gaze's are left
    /// out.
    std::map<std::string, double> weightsIn(const Document& project, const Frame& frame) const;
    /// From +Z, as an animation gives it. `pose` is the frame's `humanPoseOf`.
    Quat gazeIn(const Document& project, const Frame& frame, const std::map<NodeId, NodePose>& pose) const;

private:
    struct Expression {
        std::string shape; ///< The one whose amount is its weight, if any.
        std::map<std::string, double> binds;
        Json carried = Json::object();
    };

    void addOwnShapes(const Document& document, const Json& carried);
    void recognisePresets(const Document& document);
    Json lookAtOf(const Json& carried, const std::optional<Vec3>& viewpoint) const;

    const TPosed* person_;
    std::map<std::string, Expression> expressions_;
    Json lookAt_;
};

} // namespace sinew::vrm
