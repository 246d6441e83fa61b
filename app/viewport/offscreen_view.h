#pragma once

#include <QImage>

#include <memory>

class QOffscreenSurface;
class QOpenGLContext;

namespace Qt3DCore {
class QAspectEngine;
class QEntity;
} // namespace Qt3DCore

namespace Qt3DRender {
class QAbstractTexture;

class QFrameGraphNode;
class QRenderSurfaceSelector;
class QRenderTarget;
class QRenderTargetSelector;

} // namespace Qt3DRender

namespace sinew {

/// Runs Qt3D by hand on an offscreen target and reads each frame back, so that the viewport is an ordinary widget.
/// This is the only class that knows how frames reach the screen.
class OffscreenView {
public:
    /// Call before the QApplication is made.
    static void prepareProcess();
    /// Null where there is no OpenGL 3.3.
    static std::unique_ptr<OffscreenView> create();
    ~OffscreenView();

    Qt3DCore::QEntity* root() const { return root_; }
    /// What draws the scene goes under this.
    Qt3DRender::QFrameGraphNode* passes() const;
    bool isSoftware() const { return software_; }

    /// Qt3D needs an extra frame to take in new entities, materials or passes.
    void noteNewStructure() { framesNeeded_ = std::max(framesNeeded_, 2); }
    /// OpenGL's bottom row comes first, so the scene is to be drawn upside down.
    const QImage& render(QSize pixels, bool multisampled);

private:
    OffscreenView(std::unique_ptr<QOffscreenSurface> surface, std::unique_ptr<QOpenGLContext> reader);
    void buildFrameGraph();
    Qt3DRender::QRenderTarget* makeTarget(Qt3DRender::QAbstractTexture* colour, Qt3DRender::QAbstractTexture* depth);
    void resize(QSize pixels, bool multisampled);
    void finishDrawing();
    bool readBack(bool multisampled);

    std::unique_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<QOpenGLContext> reader_;
    std::unique_ptr<Qt3DCore::QAspectEngine> engine_;
    Qt3DCore::QEntity* root_;
    Qt3DRender::QRenderSurfaceSelector* surfaceSelector_ = nullptr;
    Qt3DRender::QRenderTargetSelector* targetSelector_ = nullptr;
    Qt3DRender::QRenderTarget* plainTarget_ = nullptr;
    Qt3DRender::QRenderTarget* multisampledTarget_ = nullptr;

    std::vector<Qt3DRender::QAbstractTexture*> textures_; ///< Colour and depth, plain and then multisampled.
    QImage image_;
    int framesNeeded_ = 3;
    bool software_ = false;
};

} // namespace sinew
