#include "app/viewport/scene_renderer.h"

#include "app/viewport/mesh_entity.h"

namespace sinew {

SceneRenderer::SceneRenderer(std::unique_ptr<OffscreenView> view)
    : view_(std::move(view)), shading_(view_->root(), view_->passes()), planes_(shading_, view_->root()) {
    addGridEntity(shading_, view_->root());
}

SceneRenderer::~SceneRenderer() = default;

void SceneRenderer::matchEntities(const PosedScene& scene) {
    std::map<NodeId, std::unique_ptr<MeshEntity>> kept;
    std::vector<const Image*> images;
    for (const PosedScene::PosedMesh& posed : scene.meshes()) {
        std::unique_ptr<MeshEntity> entity = std::move(entities_[posed.node]);
        if (!entity || !entity->adopt(posed.instance.mesh)) {
            entity = std::make_unique<MeshEntity>(posed.instance.mesh, shading_, view_->root());
            view_->noteNewStructure();
        }
        entity->setVertices(posed.vertices);
        images.insert(images.end(), entity->images().begin(), entity->images().end());
        kept.emplace(posed.node, std::move(entity));
    }
    entities_ = std::move(kept);
    planes_.addImagesTo(images);
    shading_.keepOnly(images);
}

const QImage& SceneRenderer::render(const Session& session, const Camera& camera, const DisplayOptions& display,
                                    QSize pixels, bool multisampled, const VertexColours& colours) {
    const PosedScene& scene = session.scene();
    if (std::exchange(shownVersion_, scene.version()) != scene.version())
        matchEntities(scene);

    for (const PosedScene::PosedMesh& posed : scene.meshes()) {
        const bool painted = session.workspace() == Workspace::Skin && posed.instance.skin;
        MeshLook look{session.isSelected(posed.node), scene.frame().world(posed.node).linear().determinant() < 0,
                      display.xray, painted && display.allWeights, painted ? session.activeJoint() : NodeId()};
        if (const auto own = colours.find(posed.node);
            own != colours.end() && own->second->size() == posed.vertices.positions.size())
            look.colours = own->second;
        if (entities_.at(posed.node)->setLook(look, posed.instance.skin ? &*posed.instance.skin : nullptr))
            view_->noteNewStructure();
    }
    if (planes_.show(session.workspace() == Workspace::Export ? std::span<const ReferenceFile>()
                                                              : session.document().aids->references))
        view_->noteNewStructure();
    if (shading_.setView(camera, display))
        view_->noteNewStructure();
    return view_->render(pixels, multisampled);
}

} // namespace sinew
