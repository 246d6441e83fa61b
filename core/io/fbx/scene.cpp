#include "core/io/fbx/scene.h"

#include "core/io/fbx/conventions.h"

#include <unordered_map>

namespace sinew::fbx {
namespace {

/// A property's name, type, label and flags come before its values.
constexpr std::size_t firstValue = 4;
/// In metres. Nothing is modelled in units beyond these, so the file is damaged.
constexpr double smallestUnit = 1e-9;
constexpr double largestUnit = 1e9;

const Record* findIn(const Record& owner, std::string_view property) {
    for (const Record& entry : owner["Properties70"].children)
        if (entry.text() == property)
            return &entry;
    return nullptr;
}

const Record* findProperty(const Object& object, std::string_view property) {
    const Record* own = findIn(*object.record, property);
    return own != nullptr || object.defaults == nullptr ? own : findIn(*object.defaults, property);
}

double numberOf(const Record* property, std::size_t index, double usual) {
    const double number = property ? property->number(firstValue + index).value_or(usual) : usual;
    return std::isfinite(number) ? number : usual;
}

/// Programs since 2019 can count time in other ticks, and say so.
double ticksOf(const Record& header) {
    constexpr int usualDefinition = 127;
    const Record& definition = header["OtherFlags"]["TCDefinition"];
    return definition.exists() && definition.integer() != usualDefinition ? 141'120'000 : usualTicksPerSecond;
}

} // namespace

bool Object::hasOwn(std::string_view property) const {
    return findIn(*record, property) != nullptr;
}

double Object::number(std::string_view property, double usual) const {
    return numberOf(findProperty(*this, property), 0, usual);
}

Vec3 Object::vector(std::string_view property, const Vec3& usual) const {
    const Record* found = findProperty(*this, property);
    return {numberOf(found, 0, usual.x()), numberOf(found, 1, usual.y()), numberOf(found, 2, usual.z())};
}

std::string_view Object::text(std::string_view property) const {
    const Record* found = findProperty(*this, property);
    return found ? found->text(firstValue) : std::string_view();
}

std::vector<const Object*> Object::sourcesOf(std::string_view wantedKind, std::string_view wantedSubclass) const {
    std::vector<const Object*> found;
    for (const auto& [source, property] : sources)
        if (property.empty() && source->kind() == wantedKind &&
            (wantedSubclass.empty() || source->subclass() == wantedSubclass))
            found.push_back(source);
    return found;
}

std::string_view withoutClass(std::string_view name) {
    if (const std::size_t end = name.rfind(classSeparator); end != std::string_view::npos)
        return name.substr(0, end);
    const std::size_t colons = name.find("::");
    return colons == std::string_view::npos ? name : name.substr(colons + 2);
}

Scene::Scene(const Record& root)
    : root_(&root), settings_{&root["GlobalSettings"]}, ticksPerSecond_(ticksOf(root["FBXHeaderExtension"])) {
    std::unordered_map<std::string_view, const Record*> defaults;
    for (const Record& type : root["Definitions"].all("ObjectType"))
        defaults[type.text()] = &type["PropertyTemplate"];

    std::unordered_map<std::int64_t, Object*> byId;
    objects_.reserve(root["Objects"].children.size());
    for (const Record& record : root["Objects"].children) {
        objects_.push_back({&record, defaults[record.name], std::string(withoutClass(record.text(1)))});
        byId.emplace(record.integer(), &objects_.back());
    }

    for (const Record& connection : root["Connections"].children) {
        const std::string_view type = connection.text();
        const auto source = byId.find(connection.integer(1));
        const auto destination = byId.find(connection.integer(2));
        if ((type != "OO" && type != "OP") || source == byId.end())
            continue;
        // The id 0 is the scene's root, which is no object.
        if (connection.integer(2) != 0 && destination != byId.end()) {
            destination->second->sources.push_back({source->second, connection.text(3)});
            source->second->destinations.push_back({destination->second, connection.text(3)});
        }
    }
}

std::optional<double> Scene::framesPerSecond() const {
    const auto mode = asIndex(settings_.number("TimeMode"), frameRates.size()).value_or(0);
    const double rate = mode == customTimeMode ? settings_.number("CustomFrameRate") : frameRates.at(mode);
    return rate >= 1 && rate <= 10'000 ? std::optional(rate) : std::nullopt;
}

ImportOptions Scene::space(Report& report) const {
    ImportOptions stated{.unit = settings_.number("UnitScaleFactor", 1) / 100};
    if (stated.unit < smallestUnit || stated.unit > largestUnit) {
        report.warn(Message::tr("The file's unit makes no sense, so centimetres were taken."));
        stated.unit = 0.01;
    }
    Mat3 axes = Mat3::Zero();
    std::array<Direction, 3> directions{};
    for (int row = 0; const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const auto axis = static_cast<int>(asIndex(settings_.number(name, row), 3).value_or(row));
        const bool negative = settings_.number(name + "Sign", 1) < 0;
        axes(row, axis) = negative ? -1 : 1;
        directions.at(row++) = static_cast<Direction>(2 * axis + (negative ? 1 : 0));
    }
    if (axes.determinant() == 0) {
        report.warn(Message::tr("The file's axes make no sense, so Y was taken as up."));
        return stated;
    }
    stated.up = directions[1];
    stated.facing = directions[2];
    stated.handedness = axes.determinant() < 0 ? Handedness::Left : Handedness::Right;
    return stated;
}

} // namespace sinew::fbx
