#include "core/io/files.h"

#include "core/document/avatars.h"
#include "core/document/detail_levels.h"
#include "core/document/validity.h"
#include "core/edit/characters.h"
#include "core/evaluate/evaluator.h"
#include "core/io/assimp/assimp.h"
#include "core/io/axes.h"
#include "core/io/bvh/bvh.h"
#include "core/io/encoding.h"
#include "core/io/failure.h"
#include "core/io/fbx/fbx.h"
#include "core/io/file_kinds.h"
#include "core/io/gltf/gltf.h"
#include "core/io/names.h"
#include "core/io/project/project.h"
#include "core/io/reference_paths.h"
#include "core/io/space_guess.h"
#include "core/system/disk.h"

namespace sinew {
namespace {

namespace fs = std::filesystem;

/// The user's choices, completed from what the file states. A stated unit is never overridden.
ImportOptions settled(ImportOptions chosen, const ImportOptions& stated) {
    if (stated.unit)
        chosen.unit = stated.unit;
    if (!chosen.up || chosen.up == stated.up) {
        chosen.up = stated.up;
        chosen.facing = chosen.facing ? chosen.facing : stated.facing;
    }
    if (stated.handedness == Handedness::Left)
        chosen.handedness = Handedness::Left;
    return chosen;
}

assimp::Model readModel(const fs::path& path, Bytes file, Reading& reading, DualQuaternionShares& shares) {
    if (isGltf(path) || isVrm(path))
        return {gltf::read(file, reading), {.unit = 1}};
    if (extensionOf(path) == "bvh")
        return {bvh::read(file, legible(path.stem().string()), reading)};
    if (extensionOf(path) == "fbx") {
        assimp::Model model;
        model.document = fbx::readAsStated(file, reading, model.stated, shares);
        return model;
    }
    if (std::ranges::count(assimp::extensions(), extensionOf(path)) == 0)
        throw Error(Message::tr(
            "Its extension is not one that Sinew reads, such as .sinew, .glb, .gltf, .vrm, .bvh, .fbx, .dae, .obj, .ply or .stl."));
    const assimp::Helper helper = assimp::usualHelper(file.size());
    file = Bytes();
    return assimp::read(path, helper, reading);
}

void requireDecodedNames(const Document& document, std::span<const fs::path> unopened, const std::string& encoding) {
    std::vector<std::string> names = allNames(document);
    std::ranges::transform(unopened, std::back_inserter(names),
                           [](const std::filesystem::path& file) { return file.string(); });
    std::erase_if(names, std::not_fn(hasInvalidBytes));
    if (!names.empty())
        throw MisencodedNames(std::move(names), encoding);
}

/// To three digits.
double rounded(double number) {
    const double step = std::isnormal(number) ? std::pow(10, std::floor(std::log10(number)) - 2) : 1;
    return std::round(number / step) * step;
}

/// Metres, unless that makes the model absurd.
double assumedUnit(const Document& document, const fs::path& path, const ImportOptions& space, Report& report) {
    const Box bounds = worldBounds(document, Evaluator().evaluate(document));
    const bool isBareSkeleton = document.meshes->empty();
    const ImportOptions guess = guessSpace(bounds, isBareSkeleton);
    const double unit = isAbsurdInMetres(bounds, isBareSkeleton) ? guess.unit.value_or(1) : 1;
    const double height = bounds.isEmpty() ? 0 : unit * std::abs((axisChange(space) * bounds.sizes()).y());
    report.warn(Message::tr("“%1” states no unit. One unit was taken as %2 m, which makes it %3 m tall. If that is "
                            "wrong, give the unit with --unit.")
                    .arg(path.filename(), rounded(unit), rounded(height)));
    if (!space.up && guess.up == Direction::PlusZ)
        report.warn(Message::tr("“%1” seems to lie on its back. If Z is up in it, give --up +z.").arg(path.filename()));
    return unit;
}

void warnOfIgnoredUnit(const fs::path& path, std::optional<double> given, double stated, Report& report) {
    constexpr double sameUnit = 1e-6; // as a share: files hold their unit in single precision
    if (given && std::abs(*given / stated - 1) > sameUnit)
        report.warn(Message::tr("“%1” states its own unit, so the one given was not used. To change its size, use "
                                "Height and Facing (the operation “stand”).")
                        .arg(path.filename()));
}

Document read(const fs::path& path, const ImportOptions& options, Report& report, const Progress& progress) {
    requireUnit(options.unit);
    Reading reading{report, progress, fs::absolute(path).parent_path(), {}, options.encoding, options.allowedPaths};
    Bytes file = readFile(path, reading.allowance.limits().bytes);
    if (file.empty())
        throw Error(Message::tr("It is empty."));
    const std::size_t entry = report.filesRead.size();
    const std::size_t withheldBefore = report.filesWithheld.size();
    report.filesRead.push_back({path});
    if (holdsProject(path)) {
        warnOfIgnoredUnit(path, options.unit, 1, report);
        return withAbsoluteReferences(project::read(file, reading), path, report);
    }

    DualQuaternionShares dualQuaternions;
    auto [document, stated] = readModel(path, std::move(file), reading, dualQuaternions);
    requireDecodedNames(document, std::span(report.filesWithheld).subspan(withheldBefore), options.encoding);
    if (stated.unit)
        warnOfIgnoredUnit(path, options.unit, *stated.unit, report);
    const ImportOptions space = settled(options, stated);
    const double unit = space.unit ? *space.unit : assumedUnit(document, path, space, report);
    if (!space.unit)
        report.filesRead[entry].guessedUnit = unit;
    if (const Mat3 axes = axisChange(space); axes != Mat3::Identity() && !document.avatars->received.empty()) {
        report.warn(Message::tr("“%1” is a VRM, which states its own axes, so those given were not used.")
                        .arg(path.filename()));
    } else if (axes != Mat3::Identity() || unit != 1) {
        changeSpace(document, axes, unit);
        requireValid(document);
    }
    adoptNamedLevels(document);
    recogniseCharacters(document, legible(path.stem().string()));
    imitateDualQuaternions(document, dualQuaternions, report, progress.part(0.9, 1));
    return std::move(document);
}

} // namespace

bool isProjectPath(const fs::path& path) {
    return extensionOf(path) == "sinew";
}

fs::path backupPath(const fs::path& project) {
    return fs::path(project) += ".bak";
}

bool statesNoUnit(const fs::path& path) {
    const std::string extension = extensionOf(path);
    return !holdsProject(path) && !isGltf(path) && !isVrm(path) && extension != "fbx" && extension != "dae" &&
           extension != "zae";
}

std::vector<std::string> readableExtensions() {
    std::vector<std::string> extensions{"sinew", "glb", "gltf", "bvh", "fbx", "vrm", "vrma"};
    extensions.insert(extensions.end(), assimp::extensions().begin(), assimp::extensions().end());
    return extensions;
}

std::vector<std::string> writableExtensions() {
    return {"sinew", "glb", "gltf", "fbx", "bvh", "obj", "vrm", "vrma"};
}

bool isExportPath(const fs::path& path) {
    return !isProjectPath(path) && std::ranges::count(writableExtensions(), extensionOf(path)) > 0;
}

Document readDocument(const fs::path& path, const ImportOptions& options, Report& report, const Progress& progress) {
    Document document;
    explained(Message::tr("“%1” cannot be opened.").arg(path), progress, [&] {
        progress.reach(0);
        document = read(path, options, report, progress);
        progress.reach(1);
    });
    return document;
}

} // namespace sinew
