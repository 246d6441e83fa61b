#include "core/io/gltf/cameras.h"

namespace sinew::gltf {

Lens lensOf(const Json& camera) {
    const bool isFlat = memberOf(camera, "type") == "orthographic";
    const Json& numbers = memberOf(camera, isFlat ? "orthographic" : "perspective");
    const auto within = [&](std::string_view name, double least, double most = 1e30) -> std::optional<double> {
        const Json& given = memberOf(numbers, name);
        const double number = given.is_number() ? std::abs(given.get<double>()) : least;
        return number > least && number < most ? std::optional(number) : std::nullopt;
    };
    Lens lens{.aspect = within("aspectRatio", 0),
              .carried = carry(membersOf(camera, {"name", "extras", "extensions"}))};
    lens.fieldOfView = within("yfov", 0, pi).value_or(lens.fieldOfView);
    lens.nearest = within("znear", 0).value_or(isFlat ? 0 : lens.nearest);
    lens.farthest = within("zfar", lens.nearest);
    if (isFlat) {
        const double half = within("ymag", 1e-30).value_or(1);
        lens.height = 2 * half;
        lens.aspect = within("xmag", 1e-30).value_or(half) / half;
    }
    return lens;
}

Json cameraOf(const Lens& lens) {
    Json camera = membersOf(carriedMembers(lens.carried), {"name", "extras", "extensions"});
    const char* type = lens.height ? "orthographic" : "perspective";
    camera["type"] = type;
    Json& numbers = camera[type];
    numbers["znear"] =
        lens.nearest > 0 || lens.height ? lens.nearest : std::min(Lens().nearest, lens.farthest.value_or(1) / 2);
    if (lens.farthest || lens.height) // only perspective can see without end
        numbers["zfar"] = lens.farthest.value_or(lens.nearest + 1000);
    if (lens.height) {
        numbers["ymag"] = *lens.height / 2;
        numbers["xmag"] = *lens.height / 2 * lens.aspect.value_or(1);
        return camera;
    }
    numbers["yfov"] = lens.fieldOfView;
    if (lens.aspect)
        numbers["aspectRatio"] = *lens.aspect;
    return camera;
}

} // namespace sinew::gltf
