#pragma once

#include "app/viewport/clipping_marks.h"
#include "app/viewport/shading.h"
#include "app/viewport/tool.h"

#include <QTimer>
#include <QWidget>

namespace sinew {

class SceneRenderer;

enum class Navigation { Blender, Maya };

/// The 3D view. It draws only when something has changed, moves the camera, and hands other input to the tool.
/// It can be split into panes of one size. The camera, and all positions, are those of the one last under the mouse.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(Session& session, QWidget* parent = nullptr);
    ~Viewport() override;

    /// False where there is no OpenGL 3.3; the view then says so, and shows only the skeleton.
    bool canRender() const { return renderer_ != nullptr; }
    const Camera& camera() const { return camera_; }
    void moveCamera(const std::function<void(Camera&)>& change);
    /// Moves the target of every pane that does not look through a scene's camera.
    void shiftViews(const Vec3& by);
    void frameAll();
    void frameSelection();

    /// 1, 2 or 4. New panes look from the front, the side and the top.
    int paneCount() const { return static_cast<int>(panes_.size()); }
    void setPaneCount(int count);
    /// Where a pane lies in the widget.
    QRect paneRect(int pane) const;

    /// The scene's camera that the pane looks through, if any. Moving the view lets go of it.
    NodeId lookingThrough() const { return panes_[active_].through; }
    /// No id goes back to the view as it was before.
    void lookThrough(NodeId camera);

    const DisplayOptions& display() const { return display_; }
    void setDisplay(const DisplayOptions& display);
    void setColours(VertexColours colours);
    /// Whether frames are of full quality while things move too. By default they are, except in software.
    bool movesInFullQuality() const { return movesInFullQuality_; }
    void setMovesInFullQuality(bool on);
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

    struct Pane {
        Camera camera; ///< Out of date for the active one, whose camera the tools hold.
        NodeId through;
        Camera before;  ///< As it was before it looked through that.
        QImage picture; ///< The last frame, while it is still right.
    };

    Camera& cameraOf(int pane) { return pane == active_ ? camera_ : panes_[pane].camera; }
    void activatePaneAt(QPointF position);
    void followCameras();
    void paintPane(QPainter& painter, int pane);
    void paintPlaying(QPainter& painter);
    void paintOverPicture(QPainter& painter, int pane);
    void paintFrame(QPainter& painter, const Camera& camera, NodeId through) const;
    QPointF inPane(QPointF position) const { return position - paneRect(active_).topLeft(); }
    Pointer pointerOf(const QMouseEvent& event) const;
    std::optional<CameraMove> cameraMoveFor(const QMouseEvent& event) const;
    void dragCamera(CameraDrag& drag, QPointF position);
    void invalidate();
    void toolActed();
    void paintCaptions(QPainter& painter, const Camera& camera, NodeId through) const;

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
    std::vector<Pane> panes_{1};
    int active_ = 0;
    double pressure_ = 1;
    double sceneSize_ = 0; ///< At rest; 0 without meshes.
    ClippingMarks clipping_;
    QImage lateOverlays_; ///< What goes over the picture that is being fetched. Null where none is.
    bool movesInFullQuality_ = false;
    bool atRest_ = false;
    bool framedAll_ = false; ///< The user has not moved the camera since, so a resize frames again.
    QTimer restTimer_;
};

} // namespace sinew
