#include "core/io/gltf/structure.h"

#include "core/base/error.h"
#include "core/io/gltf/extras.h"
#include "core/io/gltf/pointers.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace sinew::gltf {
namespace {

enum class Shape { Whole, Wholes, WholesByName, Numbers, Text, Flag, Object, Objects, List, Targets };

std::optional<Shape> shapeOf(std::string_view owner, std::string_view name) {
    using enum Shape;
    static const std::unordered_map<std::string_view, Shape> shapes{{"attributes", WholesByName},
                                                                    {"bufferView", Whole},
                                                                    {"byteOffset", Whole},
                                                                    {"byteStride", Whole},
                                                                    {"byteLength", Whole},
                                                                    {"buffer", Whole},
                                                                    {"camera", Whole},
                                                                    {"channels", Objects},
                                                                    {"children", Wholes},
                                                                    {"componentType", Whole},
                                                                    {"count", Whole},
                                                                    {"indices", Whole},
                                                                    {"input", Whole},
                                                                    {"interpolation", Text},
                                                                    {"inverseBindMatrices", Whole},
                                                                    {"joints", Wholes},
                                                                    {"material", Whole},
                                                                    {"matrix", Numbers},
                                                                    {"mesh", Whole},
                                                                    {"mode", Whole},
                                                                    {"name", Text},
                                                                    {"node", Whole},
                                                                    {"nodes", Wholes},
                                                                    {"normalized", Flag},
                                                                    {"output", Whole},
                                                                    {"primitives", Objects},
                                                                    {"rotation", Numbers},
                                                                    {"sampler", Whole},
                                                                    {"samplers", Objects},
                                                                    {"scale", Numbers},
                                                                    {"skin", Whole},
                                                                    {"sparse", Object},
                                                                    {"targets", Targets},
                                                                    {"translation", Numbers},
                                                                    {"values", Object},
                                                                    {"weights", Numbers}};
    if ((owner == "sparse" && name == "indices") || (owner == "channels" && name == "target"))
        return Object;
    const auto found = shapes.find(name);
    return found == shapes.end() ? std::nullopt : std::optional(found->second);
}

/// JSON lets 3 be spelt 3.0, which is respelt here.
bool makeWhole(Json& value) {
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number < 0 || number > std::numeric_limits<int>::max() || number != std::floor(number))
        return false;
    value = static_cast<unsigned>(number);
    return true;
}

bool conform(Json& value, Shape shape, std::string_view name);

bool conformAll(Json& values, Shape shape, std::string_view name) {
    return std::ranges::all_of(values, [&](Json& value) { return conform(value, shape, name); });
}

void requireShape(Json& value, Shape shape, std::string_view owner, std::string_view name) {
    if (!conform(value, shape, name))
        throw Error(Message::tr("“%1” in “%2” has a value that glTF does not allow there.").arg(name, owner));
}

bool conform(Json& value, Shape shape, std::string_view name) {
    switch (shape) {
    case Shape::Whole: return makeWhole(value);
    case Shape::Wholes: return value.is_array() && conformAll(value, Shape::Whole, name);
    case Shape::WholesByName: return value.is_object() && conformAll(value, Shape::Whole, name);
    case Shape::Targets: return value.is_array() && conformAll(value, Shape::WholesByName, name);
    case Shape::Objects: return value.is_array() && conformAll(value, Shape::Object, name);
    case Shape::List: return value.is_array();
    case Shape::Numbers: return value.is_array() && std::ranges::all_of(value, &Json::is_number);
    case Shape::Text: return value.is_string();
    case Shape::Flag: return value.is_boolean();
    case Shape::Object: break;
    }
    if (!value.is_object())
        return false;
    for (auto& [key, member] : value.get_ref<Json::object_t&>())
        if (const auto wanted = shapeOf(name, key))
            requireShape(member, *wanted, name, key);
    return true;
}

bool isRead(std::string_view extension) {
    static const std::set<std::string_view> read{"EXT_mesh_gpu_instancing",
                                                 "EXT_meshopt_compression",
                                                 "EXT_texture_webp",
                                                 "KHR_draco_mesh_compression",
                                                 "KHR_lights_punctual",
                                                 "KHR_materials_variants",
                                                 "KHR_mesh_quantization",
                                                 "KHR_texture_basisu",
                                                 "KHR_meshopt_compression",
                                                 "KHR_animation_pointer",
                                                 "KHR_node_visibility",
                                                 "KHR_xmp_json_ld",
                                                 "MSFT_lod",
                                                 "VRMC_node_constraint",
                                                 "VRMC_springBone",
                                                 "VRMC_vrm",
                                                 "VRMC_vrm_animation"};
    return read.contains(extension);
}

/// An unknown extension may hold indices, which would point at the wrong things in the export.
void dropExtensions(Json& value, std::set<std::string>& dropped) {
    if (value.is_array())
        for (Json& item : value)
            dropExtensions(item, dropped);
    if (!value.is_object())
        return;
    for (auto& [key, member] : value.get_ref<Json::object_t&>()) {
        if (key == "extensions" && member.is_object())
            std::erase_if(member.get_ref<Json::object_t&>(), [&](const auto& extension) {
                return !isRead(extension.first) && (dropped.insert(extension.first), true);
            });
        else if (key != "extras" && key != "materials" && key != "cameras")
            dropExtensions(member, dropped);
    }
}

} // namespace

void conformEntry(Json& entry, std::string_view list) {
    requireShape(entry, Shape::Object, "glTF", list);
}

void checkStructure(Json& root, Reading& reading) {
    for (const Json& required : memberOf(root, "extensionsRequired")) {
        const std::string name = required.is_string() ? required.get<std::string>() : jsonText(required);
        if (!isRead(name) && !name.starts_with("KHR_materials_") && !name.starts_with("VRMC_materials_") &&
            name != "KHR_texture_transform")
            throw Error(
                Message::tr("It needs the extension %1, which Sinew does not read. Export it without that.").arg(name));
    }
    const auto requireLists = [&](Shape shape, std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names)
            if (const auto list = root.find(name); list != root.end())
                requireShape(*list, shape, "glTF", name);
    };
    requireLists(Shape::Objects, {"animations", "meshes", "nodes", "scenes", "skins"});
    requireLists(Shape::List, {"accessors", "bufferViews"}); // their entries were checked as they were taken

    // glTF makes these optional. tinygltf does not, but takes its own mark for none.
    if (const auto skins = root.find("skins"); skins != root.end())
        for (Json& skin : *skins)
            skin.emplace("inverseBindMatrices", -1);

    foldMetadata(root, reading);
    resolvePointers(root, reading.report);
    std::set<std::string> dropped;
    dropExtensions(root, dropped);
    for (const std::string& name : dropped)
        reading.report.warn(Message::tr("The extension %1 was dropped.").arg(name));
}

} // namespace sinew::gltf
