#include "core/io/fbx/cameras.h"

namespace sinew::fbx {
namespace {

constexpr double millimetresPerInch = 25.4;
/// In inches: the height of 35 mm film.
constexpr double usualFilmHeight = 24 / millimetresPerInch;
/// In the file's unit. It stands for a camera that sees without end.
constexpr double endlessView = 1e6;

/// What `FieldOfView` means.
enum class ApertureMode { BothAngles, Horizontal, Vertical, FocalLength };

double angleOfView(double size, double distance) {
    return 2 * std::atan(size / 2 / distance);
}

} // namespace

Lens readLens(const Object& model) {
    const std::vector<const Object*> attributes = model.sourcesOf("NodeAttribute");
    const Object& camera = attributes.empty() ? model : *attributes.front();
    const double filmHeight = camera.number("FilmHeight", 0.612);
    const double aspect = camera.number("FilmWidth", 0.816) / filmHeight;
    const double angle = camera.number("FieldOfView", 25.115) * radiansPerDegree;
    const std::array angles{camera.number("FieldOfViewY", 40) * radiansPerDegree,
                            angleOfView(2 * std::tan(angle / 2), aspect), angle,
                            angleOfView(filmHeight * millimetresPerInch, camera.number("FocalLength", 34.89))};
    const auto mode = asIndex(camera.number("ApertureMode", static_cast<int>(ApertureMode::Vertical)), angles.size());
    Lens lens{mode ? angles.at(*mode) : angle, aspect, camera.number("NearPlane", 10), camera.number("FarPlane", 4000)};
    if (lens.farthest == endlessView)
        lens.farthest.reset();
    if (camera.number("CameraProjectionType") == 1)
        lens.height = camera.number("OrthoZoom", 1) / std::max(aspect, 1.0);
    return lens.isSound() ? lens : Lens();
}

void writeLens(const Lens& lens, Entry& attribute) {
    const double aspect = lens.aspect.value_or(16.0 / 9);
    const double tangent = std::tan(lens.fieldOfView / 2);
    Entry& properties = attribute.add("Properties70");
    const auto number = [&](std::string_view name, double value) { properties.property(name, "double", "", value); };
    const auto angle = [&](std::string_view name, double radians) {
        properties.property(name, name, "A", radians / radiansPerDegree);
    };
    // Readers differ in which of these they heed, so all agree.
    number("AspectWidth", 1080 * aspect);
    number("AspectHeight", 1080);
    number("FilmWidth", usualFilmHeight * aspect);
    number("FilmHeight", usualFilmHeight);
    number("FilmAspectRatio", aspect);
    properties.property("ApertureMode", "enum", "", static_cast<int>(ApertureMode::FocalLength));
    properties.property("FocalLength", "Number", "A", usualFilmHeight * millimetresPerInch / 2 / tangent);
    angle("FieldOfView", angleOfView(2 * tangent * aspect, 1));
    angle("FieldOfViewX", angleOfView(2 * tangent * aspect, 1));
    angle("FieldOfViewY", lens.fieldOfView);
    number("NearPlane", lens.nearest);
    number("FarPlane", lens.farthest.value_or(endlessView));
    properties.property("CameraProjectionType", "enum", "", lens.height ? 1 : 0);
    number("OrthoZoom", lens.height.value_or(1) * std::max(aspect, 1.0));
    attribute.add("TypeFlags", "Camera");
    attribute.add("GeometryVersion", 124);
}

} // namespace sinew::fbx
