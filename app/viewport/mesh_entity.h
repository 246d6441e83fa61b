#pragma once

#include "app/session/posed_scene.h"
#include "app/viewport/shading.h"

#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QMaterial>

namespace sinew {

/// How one mesh is to look in this frame.
struct MeshLook {
    bool selected = false;
    bool mirrored = false; ///< Its world matrix is a reflection.
    bool xray = false;
    bool clay = false; ///< Weights and colours are shown on clay too.
    bool allWeights = false;
    NodeId heatJoint;                   ///< Whose weights colour it, if any.
    Shared<std::vector<Vec3f>> colours; ///< If any, one for each vertex, in place of the weights.

    bool showsWeights() const { return allWeights || heatJoint || !colours->empty(); }
    bool operator==(const MeshLook&) const = default;
};

/// One mesh instance in Qt3D. Its vertices arrive already in world space.
class MeshEntity {
public:
    MeshEntity(Shared<Mesh> mesh, Shading& shading, Qt3DCore::QNode* parent);

    /// Takes a mesh in place of its own if only vertices or shapes differ, as while sculpting. Returns whether it did.
    bool adopt(const Shared<Mesh>& mesh);
    const std::vector<const Image*>& images() const { return images_; }
    void setVertices(const Vertices& vertices);
    /// Returns whether it now needs other effects.
    bool setLook(const MeshLook& look, const Skin* skin);

private:
    struct Part {
        Qt3DRender::QMaterial* material;
        Qt3DRender::QParameter* selected;
        Qt3DRender::QParameter* coat;
        bool blended;
        bool culled;
        bool hasMoreMaps;
    };

    struct VertexArray {
        QString name;
        unsigned width;
        Qt3DCore::QBuffer* buffer;
    };

    void addPart(const MeshPart& part, std::span<const VertexArray> arrays);
    void addEdges();
    void addMaterial(const MeshPart& part, Qt3DCore::QEntity* entity);
    void setHeat(const MeshLook& look, const Skin* skin);

    Shared<Mesh> mesh_;
    Shading* shading_;
    std::unique_ptr<Qt3DCore::QEntity> root_;
    Qt3DCore::QBuffer* positions_;
    Qt3DCore::QBuffer* normals_;
    Qt3DCore::QBuffer* heat_;
    std::vector<Part> parts_;
    std::vector<const Image*> images_;
    std::optional<MeshLook> look_;
    Shared<Weights> heatSource_;
    Shared<std::vector<SkinJoint>> heatJoints_;
};

/// The square that the floor grid and the passes over the whole picture are drawn on.
void addSquareEntity(const Shading& shading, Qt3DCore::QNode* parent);

} // namespace sinew
