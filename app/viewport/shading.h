#pragma once

#include "app/viewport/camera.h"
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
class QFrameGraphNode;
class QParameter;
class QShaderProgram;
class QSubtreeEnabler;
class QTechniqueFilter;
} // namespace Qt3DRender

namespace sinew {

struct DisplayOptions {
    bool wireframe = false;
    bool xray = false;
    bool bones = true;
    bool localAxes = false;
    bool names = false;
    bool grid = true;
    bool allWeights = false; ///< Every joint in its own colour, in place of one joint's heat map.
};

/// For some meshes, a linear colour for each vertex, which is shown in place of materials and weights.
using VertexColours = std::map<NodeId, Shared<std::vector<Vec3f>>>;

enum class Culling { None, Back, BackOfMirrored };

/// The render passes, shaders and textures that the scene's entities share.
class Shading {
public:
    Shading(Qt3DCore::QNode* owner, Qt3DRender::QFrameGraphNode* passes);

    /// Returns whether the set of passes changed.
    bool setView(const Camera& camera, const DisplayOptions& display);

    Qt3DRender::QEffect* gridEffect() const { return grid_; }
    Qt3DRender::QEffect* meshEffect(Culling culling, bool blended);
    /// Null for an image that Qt cannot decode.
    Qt3DRender::QAbstractTexture* texture(const Texture& source);
    /// A white pixel, for materials without a texture.
    Qt3DRender::QAbstractTexture* blankTexture() const { return blank_; }
    /// Frees the textures whose images are not among these.
    void keepOnly(const std::vector<const Image*>& images);

private:
    struct LoadedTexture {
        Texture source;
        Qt3DRender::QAbstractTexture* texture;
    };

    void set(const char* name, const QVariant& value);

    Qt3DCore::QNode* owner_;
    Qt3DRender::QTechniqueFilter* globals_;
    Qt3DRender::QSubtreeEnabler* gridSwitch_ = nullptr;
    Qt3DRender::QSubtreeEnabler* wireSwitch_ = nullptr;
    Qt3DRender::QShaderProgram* surfaceProgram_;
    Qt3DRender::QShaderProgram* wireProgram_;
    Qt3DRender::QEffect* grid_;
    Qt3DRender::QAbstractTexture* blank_;
    std::map<std::string_view, Qt3DRender::QParameter*> parameters_;
    std::map<std::pair<Culling, bool>, Qt3DRender::QEffect*> effects_;
    std::vector<LoadedTexture> textures_;
};

} // namespace sinew
