#include "core/io/fbx/user_properties.h"

#include "core/base/error.h"
#include "core/io/encoding.h"
#include "core/io/fbx/conventions.h"
#include "core/io/text.h"

#include <utility>

namespace sinew::fbx {
namespace {

/// Autodesk's programs mark these as the user's, on every mesh or joint.
bool isBookkeeping(std::string_view name) {
    constexpr auto names =
        std::to_array<std::string_view>({"currentUVSet", "lockInfluenceWeights", "filmboxTypeID", "MaxHandle", "LODBox",
                                         "DefaultAttributeIndex", "mr displacement"});
    return name.starts_with("Sinew") ||
           std::ranges::any_of(names, [&](std::string_view each) { return name.starts_with(each); });
}

/// Whether a user property of this name could be taken for one of a node's, a mesh's, a material's or a take's own.
bool isReserved(std::string_view name) {
    constexpr std::string_view starts =
        "Lcl |Translation|Rotation|Scaling|PreRotation|PostRotation|Geometric|Quaternion|InheritType|Visibility|"
        "MinDamp|MaxDamp|PreferedAngle|LookAtProperty|UpVectorProperty|NegativePercent|BBox|Primary Visibility|"
        "Casts Shadows|Receive Shadows|Diffuse|Emissive|Ambient|Specular|Shininess|Reflect|Transparen|Displacement|"
        "VectorDisplacement|Bump|LocalSt|ReferenceSt";
    constexpr std::string_view whole =
        "||Show|Freeze|Size|Look|AxisLen|Color|Opacity|NormalMap|ShadingModel|MultiLayer|Description|";
    // A bar parts the levels of a compound property.
    return isBookkeeping(name) || name.find_first_of(std::string_view("|\0", 2)) != std::string_view::npos ||
           whole.find("|" + std::string(name) + "|") != std::string_view::npos ||
           std::ranges::any_of(starts | std::views::split('|'), [&](const auto& start) {
               return name.starts_with(std::string_view(start.begin(), start.end()));
           });
}

/// MotionBuilder marks the shading of a material and the look of a bone as the user's.
bool isMotionBuildersOwn(const Object& object, std::string_view name) {
    return object.kind() == "Material" ? isReserved(name)
                                       : object.subclass() == "LimbNode" && (name == "Size" || name == "Look");
}

/// Returns whether FBX has a type for it.
bool writeTyped(const std::string& name, const Json& value, Entry& properties) {
    if (value.is_boolean())
        properties.property(name, "bool", "U", value.get<bool>() ? 1 : 0);
    else if (value.is_number_integer() && std::abs(value.get<double>()) < 0x1p31)
        properties.property(name, "int", "U", value.get<std::int32_t>());
    else if (value.is_number_float())
        properties.property(name, "double", "U", value.get<double>());
    else if (value.is_string())
        properties.property(name, "KString", "U", value.get<std::string>());
    else if (value.is_array() && value.size() == 3 && std::ranges::all_of(value, &Json::is_number))
        properties.property(name, "Vector3D", "U",
                            Vec3(value[0].get<double>(), value[1].get<double>(), value[2].get<double>()));
    else
        return false;
    return true;
}

/// The labels are parted by tildes. The number itself where it has none.
Json enumValue(std::int64_t number, std::string_view labels) {
    for (std::int64_t at = 0; !labels.empty(); ++at) {
        const std::string_view label = labels.substr(0, labels.find('~'));
        if (at == number)
            return legible(label);
        labels.remove_prefix(std::min(label.size() + 1, labels.size()));
    }
    return number;
}

/// Null for a property that has none, such as a heading.
Json userValue(const Record& property) {
    constexpr std::size_t first = 4; // after the name, type, label and flags
    if (property.values.size() <= first)
        return {};
    const auto number = property.number(first);
    if (!number)
        return legible(property.text(first));
    const std::string type = lowerCase(property.text(1));
    if (type.starts_with("vector") || type.starts_with("color")) {
        Json list;
        for (std::size_t at = first; at < std::min(property.values.size(), first + 4); ++at)
            list.push_back(property.number(at).value_or(0));
        return list;
    }
    if (type == "bool")
        return *number != 0;
    if (type == "enum")
        return enumValue(property.integer(first), property.text(first + 1));
    // Any further numbers are its limits.
    const bool real = type == "number" || type == "double" || type == "float" ||
                      std::holds_alternative<double>(property.values[first]);
    return real ? Json(*number) : Json(property.integer(first));
}

/// Null where it is missing or damaged.
Json jsonProperty(const Object& object, std::string_view name) {
    try {
        return object.hasOwn(name) ? parseJson(object.text(name)) : Json();
    } catch (const Error&) {
        return {};
    }
}

} // namespace

void writeExtras(const Carried& carried, Entry& properties) {
    Json rest = memberOf(carriedMembers(carried), "extras");
    if (rest.is_object())
        std::erase_if(rest.get_ref<Json::object_t&>(), [&](const auto& member) {
            return !isReserved(member.first) && writeTyped(member.first, member.second, properties);
        });
    if (!rest.empty())
        properties.property(own::extras, "KString", "U", jsonText(rest));
}

Carried withExtras(const Object& object, const Carried& carried) {
    Json extras = jsonProperty(object, own::extras);
    for (const Record& property : (*object.record)["Properties70"].children) {
        const std::string_view flags = property.text(3);
        if (flags.find('U') == std::string_view::npos || isBookkeeping(property.text()) ||
            isMotionBuildersOwn(object, property.text()))
            continue;
        if (Json value = userValue(property); !value.is_null() && (extras.is_null() || extras.is_object()))
            extras[legible(property.text())] = std::move(value);
    }
    if (extras.is_null())
        return carried;
    Json members = carriedMembers(carried);
    members["extras"] = std::move(extras);
    return carry(members);
}

Entry sceneInfoOf(const Carried& carried) {
    const Json members = carriedMembers(carried);
    const Json& copyright = memberOf(memberOf(members, "asset"), "copyright");
    Entry header;
    Entry& info = header.add("SceneInfo", "GlobalInfo" + std::string(classSeparator) + "SceneInfo", "UserData");
    info.add("Type", "UserData");
    info.add("Version", 100);
    Entry& about = info.add("MetaData");
    about.add("Version", 100);
    for (const char* blank : {"Title", "Subject", "Author", "Keywords", "Revision"})
        about.add(blank, "");
    about.add("Comment", copyright.is_string() ? copyright.get<std::string>() : "");
    Entry& properties = info.add("Properties70");
    if (!members.empty())
        properties.property(own::file, "KString", "U", carried.json);
    return std::move(info);
}

Carried carriedOfFile(const Record& sceneInfo) {
    return carry(membersOf(jsonProperty(Object{&sceneInfo}, own::file), {"extras", "asset", "scene"}));
}

} // namespace sinew::fbx
