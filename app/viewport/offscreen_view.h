#pragma once

#include <QImage>

#include <memory>

class QOffscreenSurface;
class QOpenGLBuffer;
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
    /// Four floats a pixel, for a pass that later ones read.
    Qt3DRender::QRenderTarget* formTarget() const { return form_.target; }
    Qt3DRender::QAbstractTexture* formTexture() const { return form_.colour; }
    bool isSoftware() const { return software_; }

    /// Qt3D needs an extra frame to take in new entities, materials or passes.
    void noteNewStructure() { framesNeeded_ = std::max(framesNeeded_, 2); }
    /// OpenGL's bottom row comes first, so the scene is to be drawn upside down.
    void draw(QSize pixels, bool multisampled, bool withForm);
    /// Waits for what was drawn last, and reads it.
    const QImage& picture();
    /// Has it copied while other work goes on. `fetched` then gives it, and waits only if that is not done yet.
    void fetch();
    const QImage& fetched();

private:
    struct Target {
        Qt3DRender::QRenderTarget* target = nullptr;
        Qt3DRender::QAbstractTexture* colour = nullptr;
        Qt3DRender::QAbstractTexture* depth = nullptr;
    };

    OffscreenView(std::unique_ptr<QOffscreenSurface> surface, std::unique_ptr<QOpenGLContext> reader);
    void buildFrameGraph();
    Target makeTarget(Qt3DRender::QAbstractTexture* colour, Qt3DRender::QAbstractTexture* depth);
    void resize(const Target& target, QSize pixels);
    void followDrawing();
    /// Into `image_`, or else into `buffer_`.
    void readBack(bool waits);
    bool tryReadBack(bool waits);

    std::unique_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<QOpenGLContext> reader_;
    std::unique_ptr<Qt3DCore::QAspectEngine> engine_;
    Qt3DCore::QEntity* root_;
    Qt3DRender::QRenderSurfaceSelector* surfaceSelector_ = nullptr;
    Qt3DRender::QRenderTargetSelector* targetSelector_ = nullptr;
    Target plain_;
    Target multisampled_;
    Target form_;
    bool drewMultisampled_ = false;
    QImage image_;
    std::unique_ptr<QOpenGLBuffer> buffer_;
    int framesNeeded_ = 3;
    bool software_ = false;
};

} // namespace sinew
