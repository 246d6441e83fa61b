#pragma once

#include "app/session/session.h"
#include "app/viewport/camera.h"
#include "app/viewport/shading.h"
#include "core/document/aids.h"
#include "core/ops/field.h"

#include <QImage>
#include <QTemporaryDir>

namespace sinew {

class SceneRenderer;

struct PlayblastOptions {
    int width = 1280;
    int height = 720;
    std::optional<double> framesPerSecond; ///< None is the clip's.
    bool bones = false;
    bool grid = true;
    bool clay = false;
    NodeRef camera; ///< One of the scene's, whose frame then decides the width.

    Fields fields();
};

/// Draws a clip frame by frame as the viewport would, at any size and without the editor's handles.
class Playblast {
public:
    /// Without a camera, it takes in the whole of the motion. Throws Error where there is no OpenGL 3.3.
    Playblast(Document document, ClipId clip, const PlayblastOptions& options, const std::optional<Camera>& camera);
    ~Playblast();

    std::size_t frameCount() const { return times_.size(); }
    double framesPerSecond() const { return framesPerSecond_; }
    /// The clip's sound, with its start counted from the first frame.
    std::optional<ReferenceFile> sound() const;

    /// On the interface thread only.
    QImage draw(std::size_t frame);

private:
    Box boundsOfMotion();

    Session stage_;
    std::unique_ptr<SceneRenderer> renderer_;
    Camera camera_;
    DisplayOptions display_;
    std::vector<double> times_;
    double framesPerSecond_ = 30;
    NodeId through_;
};

/// Takes the frames of a playblast in order: as numbered PNG files or, by the path's extension, as one MP4 or GIF.
/// Safe on any thread. All throw Error naming the file.
class PlayblastFiles {
public:
    PlayblastFiles(std::filesystem::path path, const Playblast& playblast);

    void add(QImage frame, Report& report);
    void finish(Report& report, const Progress& progress);

private:
    std::filesystem::path path_;
    double framesPerSecond_;
    std::optional<ReferenceFile> sound_;
    std::size_t count_ = 0;
    std::shared_ptr<QTemporaryDir> folder_; ///< Of a video's frames, until they are encoded.
};

} // namespace sinew
