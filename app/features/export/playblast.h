#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"
#include "app/viewport/shading.h"
#include "core/ops/field.h"

#include <QImage>

namespace sinew {

class SceneRenderer;

struct PlayblastOptions {
    int width = 1280;
    int height = 720;
    std::optional<double> framesPerSecond; ///< None is the clip's.
    bool bones = false;
    bool grid = true;

    Fields fields();
};

/// Draws a clip frame by frame as the viewport would, at any size and without the editor's handles.
class Playblast {
public:
    /// Without a camera, it takes in the whole of the motion. Throws Error where there is no OpenGL 3.3.
    Playblast(Document document, ClipId clip, const PlayblastOptions& options, const std::optional<Camera>& camera);
    ~Playblast();

    std::size_t frameCount() const { return times_.size(); }
    /// On the interface thread only.
    QImage draw(std::size_t frame);

private:
    Box boundsOfMotion();

    Session stage_;
    std::unique_ptr<SceneRenderer> renderer_;
    Camera camera_;
    DisplayOptions display_;
    std::vector<double> times_;
};

/// Frame 0 of "walk.png" is "walk_0001.png".
std::filesystem::path framePath(const std::filesystem::path& pattern, std::size_t frame);

/// Safe on any thread. Throws Error naming the file.
void writePng(QImage image, const std::filesystem::path& path, Report& report);

} // namespace sinew
