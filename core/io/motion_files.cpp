#include "core/io/motion_files.h"

#include "core/document/motion_library.h"
#include "core/io/delivery.h"
#include "core/io/encoding.h"
#include "core/io/file_kinds.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/io/text.h"
#include "core/system/disk.h"

namespace sinew {
namespace {

using namespace synthesis;

constexpr std::uint32_t databaseVersion = 1;

FloorPath floorPathFrom(const Json& root) {
    const Json& speed = memberOf(root, "speed");
    const Json& points = memberOf(root, "points");
    const Json& smooth = memberOf(root, "smooth");
    if (!speed.is_null() &&
        (!speed.is_number() || speed < MotionLibrary::leastSpeed || speed > MotionLibrary::greatestSpeed))
        throw Error(Message::tr("It needs a “speed” from %1 to %2 metres a second.")
                        .arg(MotionLibrary::leastSpeed, MotionLibrary::greatestSpeed));
    if (!points.is_array() || points.size() < 2)
        throw Error(Message::tr("It needs “points”: a list of at least two places [x, z], in metres."));
    if (!smooth.is_null() && !smooth.is_boolean())
        throw Error(Message::tr("“smooth” must be true or false."));

    FloorPath path{.speed = speed.is_null() ? std::nullopt : std::optional(speed.get<double>()),
                   .smooth = smooth == true};
    for (const Json& point : points) {
        if (!point.is_array() || point.size() != 2 || !point[0].is_number() || !point[1].is_number())
            throw Error(Message::tr("Point %1 is not two numbers [x, z].").arg(path.points.size() + 1));
        path.points.emplace_back(point[0].get<double>(), 0, point[1].get<double>());
    }
    return path;
}

/// Gathers the arrays that follow the header, and says where each lies.
struct Arrays {
    Json places = Json::object();
    Bytes bytes;

    void add(const char* name, const char* type, ByteView content) {
        places[name] = {{"type", type}, {"offset", bytes.size()}, {"count", content.size() / 4}};
        append(bytes, content);
    }
};

Arrays arraysOf(const FeatureDatabase& features) {
    const PoseDatabase& database = features.poses();
    std::vector<float> poses;
    std::vector<float> steps;
    std::vector<std::uint32_t> searched(database.poses.size());
    for (int frame = 0; frame < database.frameCount(); ++frame) {
        for (int node = 0; node < database.hierarchy->size(); ++node) {
            const Transform local = database.poses[frame][node].local(database.hierarchy->node(node).rest);
            poses.insert(poses.end(), local.translation.begin(), local.translation.end());
            poses.insert(poses.end(), local.rotation.coeffs().begin(), local.rotation.coeffs().end());
            poses.insert(poses.end(), local.scale.begin(), local.scale.end());
        }
        const FloorPlace& step = database.steps[frame];
        for (const double value : {step.position.x(), step.position.z(), step.heading})
            steps.push_back(static_cast<float>(value));
        searched[frame] = features.isSearched(frame) ? 1 : 0;
    }
    Arrays arrays;
    arrays.add("poses", "float32", bytesOf(poses));
    arrays.add("steps", "float32", bytesOf(steps));
    arrays.add("contacts", "uint32", bytesOf(database.planted));
    arrays.add("searched", "uint32", bytesOf(searched));
    arrays.add("features", "float32", bytesOf(features.features()));
    arrays.add("means", "float32", bytesOf(features.means()));
    arrays.add("scales", "float32", bytesOf(features.scales()));
    return arrays;
}

Json headerOf(const FeatureDatabase& features) {
    const PoseDatabase& database = features.poses();
    Json header{{"frameRate", frameRate},
                {"frameCount", database.frameCount()},
                {"featureCount", features.features().rows()},
                {"futureFrames", futureFrames},
                {"hips", database.walker.hips},
                {"carriers", database.carriers},
                {"feet", Json::array()}};
    for (int node = 0; node < database.hierarchy->size(); ++node)
        header["nodes"].push_back(
            {{"name", database.hierarchy->node(node).name}, {"parent", database.hierarchy->parent(node)}});
    for (const Leg& leg : database.walker.legs)
        header["feet"].push_back(leg.limb.end);
    for (const Stretch& stretch : database.stretches)
        header["ranges"].push_back({{"clip", database.takes[stretch.take].name},
                                    {"mirrored", database.takes[stretch.take].mirrored},
                                    {"time", stretch.start},
                                    {"first", stretch.frames.first},
                                    {"count", stretch.frames.count()}});
    for (const FeatureGroup& group : features.groups())
        header["groups"].push_back({{"name", group.name}, {"first", group.first}, {"count", group.count}});
    return header;
}

} // namespace

FloorPath readFloorPath(const std::filesystem::path& path) {
    try {
        constexpr std::size_t mostBytes = std::size_t{4} << 20U;
        return floorPathFrom(parseJson(withPlainSpaces(decodeText(readFile(path, mostBytes)))));
    } catch (const Error& error) {
        throw Error(Message::tr("Cannot read the path %1. %2").arg(path, error.message()));
    }
}

void writeMotionDatabase(const FeatureDatabase& features, const std::filesystem::path& path, Report& report) {
    if (holdsProject(path) || isExportPath(path))
        throw Error(Message::tr("“%1” is the name of a project or a model. Give the motion database a name of its own, "
                                "such as one that ends in .smdb.")
                        .arg(path));
    const Arrays arrays = arraysOf(features);
    Json header = headerOf(features);
    header["arrays"] = arrays.places;
    std::string text = jsonText(header);
    text.resize((text.size() + 15) / 16 * 16, ' ');

    Bytes file{'S', 'I', 'N', 'E', 'W', 'M', 'D', 'B'};
    append(file, bytesOf(std::array{databaseVersion, static_cast<std::uint32_t>(text.size())}));
    append(file, bytesOf(text));
    append(file, arrays.bytes);
    deliverFile(path, file, report);
}

} // namespace sinew
