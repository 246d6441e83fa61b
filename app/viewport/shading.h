#pragma once

#include "app/viewport/camera.h"
#include "app/viewport/display_options.h"
#include "core/base/id.h"
#include "core/base/shared.h"
#include "core/mesh/material.h"

#include <QObject>
#include <QVariant>

#include <map>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QAbstractTexture;
class QEffect;

class QParameter;
class QShaderProgram;
class QSubtreeEnabler;
class QTechniqueFilter;
} // namespace Qt3DRender

namespace sinew {

class OffscreenView;

/// For some meshes, a linear colour for each vertex, which is shown in place of materials and weights.
using VertexColours = std::map<NodeId, Shared<std::vector<Vec3f>>>;

enum class Culling { None, Back, BackOfMirrored };

/// In the order that they are drawn. Form writes the normals, depths and selection that Cavities and Outline read.
enum class Pass { Form, Shadow, Opaque, Grid, Blended, Cavities, Wire, Outline };

/// What decides a mesh's shaders and render states.
struct SurfaceKind {
    Culling culling = Culling::None;
    bool blended = false;
    bool hasMoreMaps = false;
    bool hasWire = true; ///< Its triangles are its wireframe.

    auto operator<=>(const SurfaceKind&) const = default;
};

/// What the passes need to know of the meshes in one frame.
struct SceneTraits {
    double size = 1; ///< Metres.
    bool hasClay = false;
    bool hasSelection = false;
};

/// The render passes, shaders and textures that the scene's entities share.
class Shading {
public:
    explicit Shading(const OffscreenView& view);

    /// Returns whether the set of passes changed.
    bool setView(const Camera& camera, const DisplayOptions& display, const SceneTraits& scene, Quality quality);

    bool drawsForm() const;

    /// For a square from -1 to 1: the grid, and the passes over the whole picture.
    Qt3DRender::QEffect* squareEffect() const { return square_; }
    Qt3DRender::QEffect* meshEffect(const SurfaceKind& kind);
    /// For lines that are the wireframe of a mesh.
    Qt3DRender::QEffect* edgeEffect() const { return edges_; }
    /// Null for an image that Qt cannot decode.
    Qt3DRender::QAbstractTexture* texture(Texture source, bool isColour);
    /// A white pixel, for materials without a texture.
    Qt3DRender::QAbstractTexture* blankTexture() const { return blank_; }
    /// Frees the textures whose images are not among these.
    void keepOnly(const std::vector<const Image*>& images);

private:
    struct LoadedTexture {
        Texture source;
        bool isColour;
        Qt3DRender::QAbstractTexture* texture;
    };

    void set(const char* name, const QVariant& value);
    void setGrid(const Camera& camera);

    Qt3DCore::QNode* owner_;
    Qt3DRender::QTechniqueFilter* globals_;
    std::map<Pass, Qt3DRender::QSubtreeEnabler*> switches_;
    std::array<Qt3DRender::QShaderProgram*, 2> surfacePrograms_; ///< Without and with more maps.
    Qt3DRender::QShaderProgram* formProgram_;
    Qt3DRender::QShaderProgram* shadowProgram_;
    Qt3DRender::QShaderProgram* wireProgram_;
    Qt3DRender::QEffect* edges_;
    Qt3DRender::QEffect* square_;
    Qt3DRender::QAbstractTexture* blank_;
    std::map<std::string_view, Qt3DRender::QParameter*> parameters_;
    std::map<SurfaceKind, Qt3DRender::QEffect*> effects_;
    std::vector<LoadedTexture> textures_;
};

} // namespace sinew
