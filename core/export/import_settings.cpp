#include "core/export/import_settings.h"

#include "core/io/authorship.h"
#include "core/io/clip_events.h"
#include "core/io/reading.h"
#include "core/system/disk.h"

namespace sinew {
namespace {

bool isTaken(const std::filesystem::path& path) {
    std::error_code missing;
    return std::filesystem::exists(std::filesystem::symlink_status(path, missing));
}

} // namespace

std::optional<std::string> textIfAny(const std::filesystem::path& path) {
    if (!isTaken(path))
        return std::nullopt;
    return std::string(textOf(readFile(path, Limits().bytes)));
}

void addOnce(const std::filesystem::path& path, std::string_view script, std::vector<OutputFile>& files) {
    if (!isTaken(path))
        files.push_back({path, {script.begin(), script.end()}, true});
}

OutputFile importNotes(const ExportedModel& model) {
    Json clips = Json::array();
    for (const Clip* clip : model.clips)
        clips.push_back({{"name", clip->name},
                         {"seconds", clip->range().length()},
                         {"loop", clip->loops},
                         {"rootTravel", clip->rootMotion.travel == RootMotion::Root},
                         {"rootHeight", clip->rootMotion.height == RootMotion::Root},
                         {"rootHeading", clip->rootMotion.heading == RootMotion::Root},
                         {"events", eventsAsJson(*clip)}});
    const Json notes{{"writer", writerName},
                     {"framesPerSecond", model.framesPerSecond},
                     {"humanoid", model.humanoidRig},
                     {"rootJoint", model.rootMotionJoint ? model.document->node(model.rootMotionJoint).name : ""},
                     {"clips", clips}};
    const std::string text = notes.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    return {model.path.string() + ".sinew-import", {text.begin(), text.end()}};
}

} // namespace sinew
