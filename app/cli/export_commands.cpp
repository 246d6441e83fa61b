#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/describe.h"
#include "core/document/export_settings.h"
#include "core/export/engines.h"
#include "core/export/writing.h"
#include "core/io/authorship.h"
#include "core/io/file_kinds.h"
#include "core/io/names.h"
#include "core/io/text.h"
#include "core/ops/export/settings.h"
#include "core/system/disk.h"

#include <nlohmann/json.hpp>

#include <set>

namespace sinew::cli {
namespace {

namespace fs = std::filesystem;

/// What became of one input.
struct Outcome {
    std::string input;
    std::vector<Receipt> receipts;
    std::vector<fs::path> written;
    std::optional<std::string> failure;
};

void addAsJson(const Outcome& outcome, OrderedJson& list) {
    constexpr std::array causes{"rounding", "baking",  "reshaping", "influences", "fitting",     "frame-rate",
                                "sampling", "weights", "shear",     "rest-shear", "compression", "humanoid"};
    for (const Receipt& receipt : outcome.receipts) {
        OrderedJson entry{{"input", outcome.input},
                          {"file", receipt.file.string()},
                          {"bytes", receipt.bytes},
                          {"vertices", receipt.vertices},
                          {"clips", receipt.clips},
                          {"keys", receipt.keys},
                          {"projectKeys", receipt.projectKeys}};
        if (const auto& worst = receipt.worst)
            entry.update({{"toleranceMm", 1000 * receipt.tolerance},
                          {"errorMm", asMillimetres(worst->metres)},
                          {"clip", worst->clip ? OrderedJson(worst->clipName) : OrderedJson()},
                          {"time", worst->time},
                          {"cause", causes.at(static_cast<std::size_t>(worst->cause))},
                          {"withinTolerance", !receipt.exceedsTolerance()}});
        if (const auto& importer = receipt.importer)
            entry.update({{"framesPerSecond", receipt.framesPerSecond}, {"importer", importer->text()}});
        if (const auto& metres = receipt.worstWithFour)
            entry["errorWithFourInfluencesMm"] = asMillimetres(*metres);
        if (const ByteShares& shares = receipt.shares; receipt.isCompressed)
            entry["bytesOf"] = {{"meshes", shares.meshes},
                                {"shapes", shares.shapes},
                                {"keys", shares.keys},
                                {"images", shares.images},
                                {"description", shares.description}};
        for (const LevelFigures& level : receipt.levels)
            entry["levels"].push_back({{"triangles", level.triangles},
                                       {"joints", level.joints},
                                       {"meanErrorMm", asMillimetres(level.mean)},
                                       {"errorMm", asMillimetres(level.worst)}});
        for (const Message& message : receipt.live)
            entry["live"].push_back(message.text());
        list.push_back(std::move(entry));
    }
    for (const fs::path& file : outcome.written) {
        if (outcome.receipts.empty())
            list.push_back({{"input", outcome.input}, {"file", file.string()}});
        else if (std::ranges::count(outcome.receipts, file, &Receipt::file) == 0)
            list.back()["alsoWritten"].push_back(file.string());
    }
    if (outcome.failure)
        list.push_back({{"input", outcome.input}, {"error", *outcome.failure}});
}

void printAsJson(std::span<const Outcome> outcomes, Console& console) {
    OrderedJson list = OrderedJson::array();
    for (const Outcome& outcome : outcomes)
        addAsJson(outcome, list);
    console.print(jsonAsText(list));
}

bool namesAFolder(const fs::path& path) {
    std::error_code unreadable;
    return !path.has_filename() || fs::is_directory(path, unreadable);
}

/// Converts files into one folder, several at a time, and reports on each as it ends.
class Batch {
public:
    Batch(Job& whole, std::span<const std::string> inputs, const fs::path& folder, const std::string& extension)
        : whole_(&whole), finished_(inputs.size()) {
        DistinctNames names;
        for (const std::string& input : inputs) {
            outcomes_.push_back({input});
            outputs_.push_back(folder / (names.take(fs::path(input).stem().string()) + "." + extension));
            inputs_.insert(resolvedPath(input));
        }
    }

    void run(std::size_t threads) {
        whole_->stage = "Converting";
        std::atomic<std::size_t> next = 0;
        std::atomic<std::size_t> done = 0;
        const auto work = [&] {
            for (std::size_t index = next++; index < outcomes_.size(); index = next++) {
                convert(index);
                finished_[index].test_and_set();
                finished_[index].notify_all();
                whole_->progress.reach(static_cast<double>(++done) / static_cast<double>(outcomes_.size()));
            }
        };
        {
            std::vector<std::jthread> workers(std::clamp<std::size_t>(threads, 1, outcomes_.size()));
            std::ranges::generate(workers, [&] { return std::jthread(work); });
        }
        if (whole_->asJson)
            printAsJson(outcomes_, *whole_->console);
        const auto hasFailed = [](const Outcome& outcome) { return outcome.failure.has_value(); };
        if (const auto failures = std::ranges::count_if(outcomes_, hasFailed); failures > 0)
            throw Error(Message::tr("%1 of %2 files were not converted.").arg(failures, outcomes_.size()));
    }

private:
    /// Throws Error where the file is an input, or has been written for another.
    void claim(const fs::path& file, std::size_t index) {
        // The names of clips' files are known only now. Earlier inputs go first, whichever thread is quicker.
        if (whole_->writing.options.filePerClip)
            for (const std::atomic_flag& earlier : std::span(finished_).first(index))
                earlier.wait(false);
        if (inputs_.contains(resolvedPath(file)))
            throw Error(Message::tr("“%1” would replace one of the inputs. Choose another name or folder.").arg(file));
        const std::scoped_lock lock(mutex_);
        // Not every file system heeds letter case.
        const std::size_t owner = owners_.try_emplace(lowerCase(resolvedPath(file).string()), index).first->second;
        if (owner != index)
            throw Error(
                Message::tr("“%1” is also a file of “%2”. Rename one of them, or convert them into separate folders.")
                    .arg(file, outcomes_[owner].input));
    }

    void convert(std::size_t index) {
        Outcome& outcome = outcomes_[index];
        Job job{outcome.input, outputs_[index].string(), whole_->reading, whole_->writing};
        job.writing.options.claim = [&](const fs::path& file) { claim(file, index); };
        try {
            outcome.receipts = job.write(job.read());
            outcome.written = job.report.filesWritten;
        } catch (const std::exception& error) {
            const std::string cause = error.what();
            outcome.failure = cause.find(job.input) == std::string::npos ? job.input + ": " + cause : cause;
        }
        if (whole_->asJson)
            job.report.notes.clear();
        whole_->console->report(job.report, outcome.failure, job.input + ": ");
    }

    Job* whole_;
    std::vector<Outcome> outcomes_;
    std::vector<fs::path> outputs_;
    std::set<fs::path> inputs_;
    std::vector<std::atomic_flag> finished_;
    std::mutex mutex_;                          ///< For `owners_`.
    std::map<std::string, std::size_t> owners_; ///< The input that each file is written for.
};

/// One file to another, or many into a folder.
struct Conversion {
    std::vector<std::string> paths; ///< The inputs, then the output unless `folder` is given.
    std::string folder;
    std::string format;
    int jobs = 0;

    Fields fields() {
        return {{"out-dir", Message::tr("The folder to write every input into"), &folder},
                {"format", Message::tr("The extension of the files in a folder; else the preset's own"), &format},
                {"jobs",
                 Message::tr("Files to convert at once; 0 is one for each processor"),
                 &jobs,
                 Unit::None,
                 {0, 256}}};
    }

    void run(Job& job) const {
        if (folder.empty() && paths.size() < 2)
            throw Misuse("OUT is required");
        if (!format.empty() && !isExportPath("any." + format) && !isProjectPath("any." + format))
            throw Misuse("--format is not an extension that Sinew writes");
        if (!folder.empty())
            intoFolder(job, paths, folder);
        else if (namesAFolder(paths.back()))
            intoFolder(job, std::span(paths).first(paths.size() - 1), paths.back());
        else
            intoFile(job);
    }

    void intoFile(Job& job) const {
        if (paths.size() > 2)
            throw Misuse("Several inputs need a folder: end OUT with a slash, or give --out-dir");
        if (!format.empty() && lowerCase(format) != extensionOf(paths.back()))
            throw Misuse("--format is for a folder, and the last argument is a file of another format. Nothing was "
                         "written: end OUT with a slash, or give --out-dir");
        job.input = paths.front();
        job.output = paths.back();
        const Outcome outcome{job.input, job.write(job.read()), job.report.filesWritten};
        if (job.asJson) {
            job.report.notes.clear();
            printAsJson({&outcome, 1}, *job.console);
        }
    }

    void intoFolder(Job& job, std::span<const std::string> inputs, const fs::path& target) const {
        if (std::error_code cause; !fs::create_directories(target, cause) && cause)
            throw Error(Message::tr("The folder “%1” cannot be made: %2.").arg(target, cause.message()));
        Batch(job, inputs, target, format.empty() ? usualExtension(job.writing.options.preset) : format)
            .run(jobs > 0 ? jobs : std::thread::hardware_concurrency());
    }
};

/// A project may come from anyone, so outside its folder it replaces only exports, and shows where they are.
void guardOutsideFolder(Job& job) {
    const auto isOutside = [folder = resolvedPath(fs::absolute(job.input).parent_path())](const fs::path& file) {
        return *resolvedPath(file).lexically_relative(folder).begin() == "..";
    };
    if (isOutside(job.output))
        job.output = resolvedPath(job.output).string();
    job.writing.options.claim = [isOutside](const fs::path& file) {
        if (isOutside(file) && isForeignFile(file))
            throw Error(Message::tr("“%1” lies outside the project's folder and was not written by Sinew, so it was "
                                    "left alone. To replace it, give it as OUT.")
                            .arg(file));
    };
}

void writeSet(Job& job, const Document& document, const ExportSet& set, const fs::path& named) {
    job.writing.options = savedExportOptions(document, set);
    job.output = (named.empty() ? fs::path(job.input).parent_path() / set.file : named).string();
    if (named.empty())
        guardOutsideFolder(job);
    job.write(document);
}

void repeatExport(Job& job, const std::string& setName) {
    const Document document = job.read();
    const fs::path named = job.output;
    std::span<const ExportSet> sets = document.exportSettings->sets;
    if (!named.empty() || !setName.empty())
        sets = sets.subspan(ops::findExportSet(document, setName), 1);
    const auto hasFile = [&](const ExportSet& set) { return !named.empty() || isExportPath(set.file); };
    if (std::ranges::none_of(sets, hasFile))
        throw Error(Message::tr("“%1” has no export to repeat. Name the file to write.").arg(job.input));
    for (const ExportSet& set : sets) {
        if (hasFile(set))
            writeSet(job, document, set, named);
        else
            job.report.warn(Message::tr("The export set “%1” has no file yet, and was passed over.").arg(set.name));
    }
}

} // namespace

std::vector<Command> exportCommands(Job& job) {
    const auto conversion = std::make_shared<Conversion>();
    const auto set = std::make_shared<std::string>();
    Fields flags = conversion->fields();
    std::ranges::move(job.writing.clipFields(), std::back_inserter(flags));
    return {{"convert",
             "Writes a file in another format, or many into a folder.",
             {{"FILES", "IN OUT, or IN... FOLDER/", &conversion->paths},
              {"--json", "Print the receipts as JSON", &job.asJson, false}},
             std::move(flags),
             [&job, conversion] { conversion->run(job); }},
            {"export",
             "Writes the export sets saved in a project.",
             {{"PROJECT", "The project to read", &job.input},
              {"OUT", "Write the current set to this file; else each set to its own", &job.output, false}},
             {{"set", Message::tr("Write only this export set"), set.get()}},
             [&job, set] { repeatExport(job, *set); },
             Access::None}};
}

} // namespace sinew::cli
