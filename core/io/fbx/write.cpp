#include "core/io/axes.h"
#include "core/io/fbx/cameras.h"
#include "core/io/fbx/conventions.h"
#include "core/io/fbx/fbx.h"
#include "core/io/fbx/user_properties.h"
#include "core/io/fbx/write_nodes.h"
#include "core/io/gltf/pointers.h"
#include "core/io/json.h"

namespace sinew::fbx {
namespace {

/// In frames a second. It takes 23.976 for 24000/1001, and tells both from 24.
constexpr double sameRateGap = 1e-3;

/// Each engine's own, so that it need not turn or scale the root bone.
struct Space {
    bool zUp;
    double unitsPerMetre;
};

Document inSpace(Document document, Space space, Report& report) {
    for (Node& node : document.nodes.edit()) {
        const Json members = carriedMembers(node.carried);
        if (members.contains("light"))
            report.warn(Message::tr("The light “%1” was left out; its node remains.").arg(node.name), node.id);
        node.carried = carry(membersOf(members, {"extras"}));
    }
    const Mat3 axes = axisChange({.up = space.zUp ? Direction::PlusZ : Direction::PlusY}).transpose();
    changeSpace(document, axes, space.unitsPerMetre);
    turnCameras(document, cameraAxes());
    return document;
}

Entry settingsOf(Space space, double framesPerSecond, double duration) {
    Entry settings("GlobalSettings");
    settings.add("Version", 1000);
    Entry& properties = settings.add("Properties70");
    for (const char* name : {"UpAxis", "OriginalUpAxis"}) {
        properties.property(name, "int", "", space.zUp ? 2 : 1);
        properties.property(std::string(name) + "Sign", "int", "", 1);
    }
    properties.property("FrontAxis", "int", "", space.zUp ? 1 : 2);
    properties.property("FrontAxisSign", "int", "", space.zUp ? -1 : 1);
    properties.property("CoordAxis", "int", "", 0);
    properties.property("CoordAxisSign", "int", "", 1);
    for (const char* name : {"UnitScaleFactor", "OriginalUnitScaleFactor"})
        properties.property(name, "double", "", 100 / space.unitsPerMetre);

    // From the end, since of two modes with one rate the later drops no frames.
    const auto mode = std::ranges::find_if(frameRates.rbegin(), frameRates.rend(),
                                           [&](double rate) { return std::abs(rate - framesPerSecond) < sameRateGap; });
    properties.property("TimeMode", "enum", "",
                        mode == frameRates.rend() ? customTimeMode : static_cast<int>(frameRates.rend() - mode - 1));
    properties.property("CustomFrameRate", "double", "", framesPerSecond);
    properties.property("TimeSpanStart", "KTime", "", std::int64_t{0});
    properties.property("TimeSpanStop", "KTime", "", static_cast<std::int64_t>(duration * usualTicksPerSecond));
    return settings;
}

} // namespace

Bytes write(const Document& document, const ExportOptions& options, Report& report, const Progress& progress) {
    if (document.nodes->empty())
        throw Error(Message::tr("There is no mesh and no skeleton to export."));
    const Space space = options.preset == ExportPreset::Unreal ? Space{true, 100} : Space{false, 1};
    const Document converted = inSpace(document, space, report);
    ExportOptions inUnits = options;
    if (options.tolerance)
        inUnits.tolerance = *options.tolerance * space.unitsPerMetre;

    const std::vector<const Clip*> clips = chosenClips(converted, options);
    for (const Clip* clip : clips)
        if (gltf::carriesPointers(*clip))
            report.warn(
                Message::tr("What “%1” animates of materials, lights or lenses was left out, since only glTF holds it.")
                    .arg(clip->name));
    const Frame rest = Evaluator().evaluate(converted);
    const std::vector<EulerOrder> orders = chooseOrders(*rest.hierarchy, clips);
    TakeFitter fitter(converted, rest, orders, inUnits);

    Output output;
    const std::vector<WrittenNode> nodes =
        writeNodes(converted, rest, clips, orders, output, report, progress.part(0, 0.4));
    const std::string active = clips.empty() ? "" : clips[0]->name;
    Entry takes("Takes");
    takes.add("Current", active);
    writeTakes(clips, fitter, nodes, output, takes, progress.part(0.4, 1));

    // Engines sample every take at the file's one rate, and the highest loses least.
    const double highest = clips.empty() ? 30 : std::ranges::max(clips, {}, &Clip::framesPerSecond)->framesPerSecond;
    const double duration = clips.empty() ? 0 : clips[0]->range().length();
    return output.finish(sceneInfoOf(document.carried),
                         settingsOf(space, options.bakeFramesPerSecond.value_or(highest), duration), std::move(takes),
                         active);
}

} // namespace sinew::fbx
