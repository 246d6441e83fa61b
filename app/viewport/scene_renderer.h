#pragma once

#include "app/session/session.h"
#include "app/viewport/image_planes.h"
#include "app/viewport/offscreen_view.h"
#include "app/viewport/shading.h"

namespace sinew {

class MeshEntity;

/// Draws the session's meshes and the floor, keeping Qt3D's entities in step with the posed scene.
class SceneRenderer {
public:
    explicit SceneRenderer(std::unique_ptr<OffscreenView> view);
    ~SceneRenderer();

    bool isSoftware() const { return view_->isSoftware(); }
    /// Draws into `view()`, which then has the picture.
    void draw(const Session& session, const Camera& camera, const DisplayOptions& display, QSize pixels,
              Quality quality, const VertexColours& colours = {});
    OffscreenView& view() { return *view_; }

private:
    void matchEntities(const PosedScene& scene);

    std::unique_ptr<OffscreenView> view_;
    Shading shading_;
    ImagePlanes planes_;
    std::map<NodeId, std::unique_ptr<MeshEntity>> entities_;
    std::map<NodeId, std::uint64_t> meshVersions_;
    double sceneSize_ = 1;
    std::uint64_t shownVersion_ = 0;
};

} // namespace sinew
