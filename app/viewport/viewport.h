#pragma once

#include "app/viewport/shading.h"
#include "app/viewport/tool.h"

#include <QTimer>
#include <QWidget>

namespace sinew {

class SceneRenderer;

enum class Navigation { Blender, Maya };

/// The 3D view. It draws only when something has changed, moves the camera, and hands other input to the tool.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(Session& session, QWidget* parent = nullptr);
    ~Viewport() override;

    /// False where there is no OpenGL 3.3; the view then says so, and shows only the skeleton.
    bool canRender() const { return renderer_ != nullptr; }
    const Camera& camera() const { return camera_; }
    void moveCamera(const std::function<void(Camera&)>& change);
    void frameAll();
    void frameSelection();

    const DisplayOptions& display() const { return display_; }
    void setDisplay(const DisplayOptions& display);
    void setColours(VertexColours colours);
    Navigation navigation() const { return navigation_; }
    void setNavigation(Navigation navigation);

    /// Drawn over the meshes and under the skeleton, in every workspace. It decides for itself when to draw nothing.
    using Overlay = std::function<void(QPainter&, const Camera&)>;
    void addOverlay(Overlay overlay) { overlays_.push_back(std::move(overlay)); }
    /// The same for text, which goes over the skeleton.
    void addLabels(Overlay labels) { labels_.push_back(std::move(labels)); }

    Tool* tool() const { return tool_; }
    void setTool(Tool* tool);
    /// Where the mouse was last seen over the view.
    QPointF pointerPosition() const { return pointer_; }
    QString hint() const;

signals:
    void hintChanged();
    void contextMenuWanted(QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void tabletEvent(QTabletEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class CameraMove { Orbit, Pan, Zoom, AxisGizmo };
    struct CameraDrag {
        CameraMove kind;
        QPointF start;
        bool moved = false;
    };

    Pointer pointerOf(const QMouseEvent& event) const;
    std::optional<CameraMove> cameraMoveFor(const QMouseEvent& event) const;
    void dragCamera(CameraDrag& drag, QPointF position);
    void invalidate();
    void toolActed();
    void paintCaptions(QPainter& painter) const;

    Session* session_;
    std::unique_ptr<SceneRenderer> renderer_;
    Camera camera_;
    DisplayOptions display_;
    VertexColours colours_;
    Navigation navigation_ = Navigation::Blender;
    Tool* tool_ = nullptr;
    std::vector<Overlay> overlays_;
    std::vector<Overlay> labels_;
    std::optional<CameraDrag> cameraDrag_;
    QPointF pointer_;
    const QImage* picture_ = nullptr; ///< The last frame, while it is still right.
    double pressure_ = 1;
    double sceneSize_ = 0; ///< At rest; 0 without meshes.
    bool atRest_ = false;
    bool framedAll_ = false; ///< The user has not moved the camera since, so a resize frames again.
    QTimer restTimer_;
};

} // namespace sinew
