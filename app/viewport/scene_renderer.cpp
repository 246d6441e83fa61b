#include "app/viewport/scene_renderer.h"

#include "app/viewport/mesh_entity.h"

namespace sinew {

SceneRenderer::SceneRenderer(std::unique_ptr<OffscreenView> view)
    : view_(std::move(view)), shading_(*view_), planes_(shading_, view_->root()) {
    addSquareEntity(shading_, view_->root());
}

SceneRenderer::~SceneRenderer() = default;

void SceneRenderer::matchEntities(const PosedScene& scene) {
    std::map<NodeId, std::unique_ptr<MeshEntity>> kept;
    std::vector<const Image*> images;
    bool isOtherSet = entities_.size() != scene.meshes().size();
    for (const PosedScene::PosedMesh& posed : scene.meshes()) {
        std::unique_ptr<MeshEntity> entity = std::move(entities_[posed.node]);
        if (!entity || !entity->adopt(posed.instance.mesh)) {
            entity = std::make_unique<MeshEntity>(posed.instance.mesh, shading_, view_->root());
            view_->noteNewStructure();
            meshVersions_.erase(posed.node);
            isOtherSet = true;
        }
        if (std::exchange(meshVersions_[posed.node], posed.version) != posed.version)
            entity->setVertices(posed.vertices);
        images.insert(images.end(), entity->images().begin(), entity->images().end());
        kept.emplace(posed.node, std::move(entity));
    }
    entities_ = std::move(kept);
    if (isOtherSet)
        sceneSize_ = scene.size();
    planes_.addImagesTo(images);
    shading_.keepOnly(images);
}

void SceneRenderer::draw(const Session& session, const Camera& camera, const DisplayOptions& display, QSize pixels,
                         Quality quality, const VertexColours& colours) {
    const PosedScene& scene = session.scene();
    if (std::exchange(shownVersion_, scene.version()) != scene.version())
        matchEntities(scene);

    SceneTraits traits{sceneSize_};
    for (const PosedScene::PosedMesh& posed : scene.meshes()) {
        const bool painted = session.workspace() == Workspace::Skin && posed.instance.skin;
        MeshLook look{session.isSelected(posed.node),
                      scene.frame().world(posed.node).linear().determinant() < 0,
                      display.xray,
                      display.clay,
                      painted && display.allWeights,
                      painted ? session.activeJoint() : NodeId()};
        if (const auto own = colours.find(posed.node);
            own != colours.end() && own->second->size() == posed.vertices.positions.size())
            look.colours = own->second;
        traits.hasClay = traits.hasClay || look.clay || look.showsWeights();
        traits.hasSelection = traits.hasSelection || look.selected;
        if (entities_.at(posed.node)->setLook(look, posed.instance.skin ? &*posed.instance.skin : nullptr))
            view_->noteNewStructure();
    }
    if (planes_.show(session.workspace() == Workspace::Export ? std::span<const ReferenceFile>()
                                                              : session.document().aids->references))
        view_->noteNewStructure();
    if (shading_.setView(camera, display, traits, quality))
        view_->noteNewStructure();
    view_->draw(pixels, quality == Quality::Full, shading_.drawsForm());
}

} // namespace sinew
