#include "app/cli/command.h"
#include "core/edit/library_takes.h"
#include "core/edit/merge.h"
#include "core/io/file_kinds.h"
#include "core/io/motion_files.h"
#include "core/ops/capture/takes.h"
#include "core/ops/synthesis/library.h"
#include "core/ops/synthesis/walks.h"

namespace sinew::cli {
namespace {

namespace fs = std::filesystem;

/// A folder stands for the files in it that can be read, by name. Hidden ones, such as macOS leaves, do not count.
std::vector<fs::path> filesOf(std::span<const std::string> takes) {
    const std::vector<std::string> extensions = readableExtensions();
    std::vector<fs::path> files;
    for (const std::string& take : takes) {
        if (!fs::is_directory(take)) {
            files.emplace_back(take);
            continue;
        }
        std::set<fs::path> inside;
        for (const fs::directory_entry& entry : fs::directory_iterator(take))
            if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.') &&
                std::ranges::count(extensions, extensionOf(entry.path())) > 0)
                inside.insert(entry.path());
        if (inside.empty())
            throw Error(Message::tr("The folder %1 holds no file that Sinew reads.").arg(take));
        files.insert(files.end(), inside.begin(), inside.end());
    }
    return files;
}

struct Walk {
    std::string path;
    std::vector<std::string> takes;
    std::string encoding;
    ops::TuneMotionLibrary tuning;
    ops::WalkPath walk;

    Fields fields(Job& job) {
        Fields all{{"path", Message::tr("The route, in JSON"), &path},
                   {"takes", Message::tr("The files, or folders of files, to make the motion from"), &takes},
                   {"character", Message::tr("The model to walk; else the takes' own skeleton"), &job.input},
                   {"encoding", Message::tr("Encoding of the takes' text, such as shift_jis; else UTF-8"), &encoding}};
        std::ranges::move(walk.fields(), std::back_inserter(all));
        std::ranges::move(tuning.fields(), std::back_inserter(all));
        return all;
    }

    Document readTakes(Job& job) const {
        job.reading.encoding = encoding;
        Document document;
        for (const fs::path& file : filesOf(takes)) {
            const Document take = job.read(file);
            if (take.clips.empty())
                throw Error(Message::tr("%1 has no clips, so it cannot be a take.").arg(file));
            if (document.clips.empty())
                document = take;
            else
                merge(document, take, MergeMode::Clips, job.report);
        }
        return document;
    }

    Document retargetTakes(Document document, Job& job) const {
        Report unheard; // it warns of glitches, which the library leaves out anyway
        for (const fs::path& file : filesOf(takes))
            document = Operation(ops::RetargetTakes{.file = file.string(), .encoding = encoding})
                           .run(document, unheard, job.progress);
        std::ranges::move(unheard.filesRead, std::back_inserter(job.report.filesRead));
        return document;
    }

    void run(Job& job) const {
        if (path.empty() || takes.empty())
            throw Error(Message::tr("Give the route with --path and the takes with --takes."));
        const synthesis::FloorPath route = readFloorPath(path);
        Document document = job.input.empty() ? readTakes(job) : job.read();
        const std::ptrdiff_t ownClips = job.input.empty() ? 0 : std::ssize(document.clips);
        if (!job.input.empty())
            document = retargetTakes(document, job);

        ops::SetMotionLibrary library;
        for (const Shared<Clip>& clip : std::span(document.clips).subspan(ownClips))
            library.clips.emplace_back(clip->id);
        ops::TuneMotionLibrary settings = tuning;
        settings.mirrored = tuning.mirrored.value_or(true);
        for (const Operation& step :
             std::vector<Operation>{library, settings, ops::SetWalkPath{route.points, route.speed, route.smooth}, walk})
            document = job.run(step, document);

        // A project keeps its library, to go on with. A model is for the new clip.
        if (!isProjectPath(job.output)) {
            document.clips.erase(document.clips.begin() + ownClips, document.clips.end() - 1);
            document.motionLibrary = MotionLibrary();
        }
        job.write(document);
    }
};

void exportDatabase(Job& job) {
    const Document document = job.read();
    const synthesis::PoseDatabase poses = poseDatabaseOf(document, job.report, job.progress);
    writeMotionDatabase(synthesis::FeatureDatabase(poses, document.motionLibrary->weights), job.output, job.report);
    job.report.note(Message::tr("Wrote “%1”.").arg(job.output));
}

} // namespace

std::vector<Command> synthesisCommands(Job& job) {
    const auto walk = std::make_shared<Walk>();
    return {{"walk",
             "Makes a clip that follows a route, from a library of takes.",
             {outputArgument(job)},
             walk->fields(job),
             [walk, &job] { walk->run(job); }},
            {"motion-database",
             "Writes a project's motion library as poses and features, for motion matching in a game.",
             {{"IN", "The project to read", &job.input}, {"OUT", "The database to write", &job.output}},
             {},
             [&job] { exportDatabase(job); }}};
}

} // namespace sinew::cli
