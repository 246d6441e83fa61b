#include "app/cli/command.h"

#include "core/io/file_kinds.h"
#include "core/ops/scene/import.h"

#include <ranges>

namespace sinew::cli {
namespace {

/// The clips that are new, then those that have changed, then the rest: for a format that takes only the first.
std::vector<ClipId> newestFirst(const Document& document, std::span<const Shared<Clip>> before) {
    const auto age = [&](ClipId id) {
        const auto old = std::ranges::find(before, id, [](const Shared<Clip>& clip) { return clip->id; });
        return old == before.end() ? 0 : 1 + static_cast<int>(**old == document.clip(id));
    };
    std::multimap<int, ClipId> byAge;
    for (const Shared<Clip>& clip : document.clips)
        byAge.emplace(age(clip->id), clip->id);
    const auto ids = byAge | std::views::values;
    return {ids.begin(), ids.end()};
}

} // namespace

Fields Job::flagsFor(Access access) {
    Fields flags = access == Access::None ? Fields() : ops::importFields(reading);
    if (access == Access::ReadsAndWrites)
        std::ranges::move(writing.fields(), std::back_inserter(flags));
    return flags;
}

auto Job::during(const char* name, const auto& work) {
    progress.reach(0);
    const char* before = stage.exchange(name);
    auto result = work();
    stage = before;
    progress.reach(0);
    return result;
}

Document Job::read() {
    Document document = read(input);
    inputClips = document.clips;
    return document;
}

Document Job::read(const std::filesystem::path& file) {
    ImportOptions options = reading;
    if (!statesNoUnit(file) && !output.empty() && statesNoUnit(output))
        options.unit.reset(); // it is for the output
    return during("Reading", [&] { return readDocument(file, options, report, progress); });
}

std::vector<Receipt> Job::write(const Document& document) {
    // Numbers go out in the unit that they came in with.
    writing.options.unit =
        reading.unit || report.filesRead.empty() ? reading.unit : report.filesRead.front().guessedUnit;
    if (extensionOf(output) == "bvh" && writing.options.clips.empty())
        writing.options.clips = newestFirst(document, inputClips);
    return during("Writing", [&] { return writing.write(document, output, report, progress); });
}

Command::Argument inputArgument(Job& job, std::string name) {
    return {std::move(name), "The file to read", &job.input};
}

Command::Argument outputArgument(Job& job) {
    return {"OUT", "The file to write; its extension gives the format", &job.output};
}

Command::Argument jsonSwitch(Job& job) {
    return {"--json", "Print JSON", &job.asJson, false};
}

std::vector<Command> allCommands(Job& job) {
    std::vector<Command> all;
    for (const auto part : {inspectingCommands, exportCommands, captureCommands, synthesisCommands, sampleCommands,
                            manualCommands, operationCommands})
        std::ranges::move(part(job), std::back_inserter(all));
    return all;
}

} // namespace sinew::cli
