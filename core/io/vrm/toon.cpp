#include "core/io/vrm/toon.h"

#include "core/io/gltf/source.h"
#include "core/io/vrm/conventions.h"

#include <set>

namespace sinew::vrm {
namespace {

bool isToon(const Json& properties) {
    return memberOf(properties, "shader") == "VRM/MToon";
}

bool blends(const Json& properties) {
    return memberOf(memberOf(properties, "keywordMap"), "_ALPHABLEND_ON") == true;
}

bool writesDepth(const Json& properties) {
    return numberIn(memberOf(properties, "floatProperties"), "_ZWrite") == 1;
}

/// Only the order of the queues is kept, among materials that blend alike: from 0 up where they write depth, else up to
/// 0.
int queueOffsetOf(const Json& own, std::span<const Json> all) {
    constexpr int farthest = 9;
    std::set<double> queues;
    for (const Json& each : all)
        if (blends(each) && writesDepth(each) == writesDepth(own))
            queues.insert(numberIn(each, "renderQueue"));
    const auto rank = static_cast<int>(std::distance(queues.begin(), queues.find(numberIn(own, "renderQueue"))));
    return writesDepth(own) ? std::min(rank, farthest)
                            : std::max(rank + 1 - static_cast<int>(queues.size()), -farthest);
}

Json toonOf(const Json& properties) {
    const Json& numbers = memberOf(properties, "floatProperties");
    const Json& vectors = memberOf(properties, "vectorProperties");
    // Version 0 gives where the shade begins, and version 1 its middle and its width.
    const double shift = numberIn(numbers, "_ShadeShift");
    const double toony = std::lerp(numberIn(numbers, "_ShadeToony", 0.9), 1, (1 + shift) / 2);
    const auto outline = static_cast<std::size_t>(std::clamp(numberIn(numbers, "_OutlineWidthMode"), 0.0, 2.0));
    constexpr double metresPerCentimetre = 0.01;
    Json toon{{"specVersion", "1.0"},
              {"transparentWithZWrite", blends(properties) && writesDepth(properties)},
              {"shadingShiftFactor", toony - 1 - shift},
              {"shadingToonyFactor", toony},
              {"giEqualizationFactor", std::clamp(1 - numberIn(numbers, "_IndirectLightIntensity", 0.1), 0.0, 1.0)},
              {"rimLightingMixFactor", numberIn(numbers, "_RimLightingMix")},
              {"parametricRimFresnelPowerFactor", numberIn(numbers, "_RimFresnelPower", 1)},
              {"parametricRimLiftFactor", numberIn(numbers, "_RimLift")},
              {"outlineWidthMode", std::array{"none", "worldCoordinates", "screenCoordinates"}.at(outline)},
              {"outlineWidthFactor", metresPerCentimetre * numberIn(numbers, "_OutlineWidth")},
              {"outlineLightingMixFactor",
               numberIn(numbers, "_OutlineColorMode") == 1 ? numberIn(numbers, "_OutlineLightingMix", 1) : 0},
              {"uvAnimationScrollXSpeedFactor", numberIn(numbers, "_UvAnimScrollX")},
              {"uvAnimationScrollYSpeedFactor", -numberIn(numbers, "_UvAnimScrollY")},
              {"uvAnimationRotationSpeedFactor", 2 * pi * numberIn(numbers, "_UvAnimRotation")}};
    for (const auto& [old, name] : {std::pair("_ShadeColor", "shadeColorFactor"),
                                    {"_RimColor", "parametricRimColorFactor"},
                                    {"_OutlineColor", "outlineColorFactor"}})
        if (!listIn(vectors, old).empty())
            toon[name] = linearColour(listIn(vectors, old), 3);
    return toon;
}

void addToonTextures(const Json& properties, Json& material) {
    constexpr std::array slots{
        std::pair("_MainTex", "/pbrMetallicRoughness/baseColorTexture"),
        std::pair("_BumpMap", "/normalTexture"),
        std::pair("_EmissionMap", "/emissiveTexture"),
        std::pair("_ShadeTexture", "/extensions/VRMC_materials_mtoon/shadeMultiplyTexture"),
        std::pair("_SphereAdd", "/extensions/VRMC_materials_mtoon/matcapTexture"),
        std::pair("_RimTexture", "/extensions/VRMC_materials_mtoon/rimMultiplyTexture"),
        std::pair("_OutlineWidthTexture", "/extensions/VRMC_materials_mtoon/outlineWidthMultiplyTexture"),
        std::pair("_UvAnimMaskTexture", "/extensions/VRMC_materials_mtoon/uvAnimationMaskTexture")};
    // An offset and then a scale, with V running up. All textures but the matcap take the main one's.
    const std::span<const Json> tiling = listIn(memberOf(properties, "vectorProperties"), "_MainTex");
    const bool tiles = tiling.size() == 4 && std::ranges::all_of(tiling, &Json::is_number) &&
                       !std::ranges::equal(tiling, std::array<Json, 4>{0, 0, 1, 1});
    for (const auto& [old, slot] : slots) {
        const Json& index = memberOf(memberOf(properties, "textureProperties"), old);
        if (!index.is_number_unsigned())
            continue;
        Json& info = material[Json::json_pointer(slot)] = {{"index", index}};
        if (tiles && std::string_view(old) != "_SphereAdd")
            info["extensions"]["KHR_texture_transform"] = {
                {"offset", {tiling[0], 1 - tiling[1].get<double>() - tiling[3].get<double>()}},
                {"scale", {tiling[2], tiling[3]}}};
    }
}

void upgradeToon(const Json& properties, std::span<const Json> all, Json& material) {
    const Json& numbers = memberOf(properties, "floatProperties");
    const Json& vectors = memberOf(properties, "vectorProperties");
    Json& toon = material["extensions"]["VRMC_materials_mtoon"] = toonOf(properties);
    if (blends(properties))
        toon["renderQueueOffsetNumber"] = queueOffsetOf(properties, all);
    material["extensions"]["KHR_materials_unlit"] = Json::object();
    const char* solid = memberOf(memberOf(properties, "keywordMap"), "_ALPHATEST_ON") == true ? "MASK" : "OPAQUE";
    material.update({{"alphaMode", blends(properties) ? "BLEND" : solid},
                     {"alphaCutoff", numberIn(numbers, "_Cutoff", 0.5)},
                     {"doubleSided", numberIn(numbers, "_CullMode", 2) == 0}});
    if (!listIn(vectors, "_Color").empty())
        material["pbrMetallicRoughness"]["baseColorFactor"] = linearColour(listIn(vectors, "_Color"), 4);
    if (!listIn(vectors, "_EmissionColor").empty())
        material["emissiveFactor"] = linearColour(listIn(vectors, "_EmissionColor"), 3);
    addToonTextures(properties, material);
    if (material.contains("normalTexture"))
        material["normalTexture"]["scale"] = numberIn(numbers, "_BumpScale", 1);
}

} // namespace

Json linearColour(std::span<const Json> colour, std::size_t count) {
    Json linear;
    for (std::size_t channel = 0; channel < count; ++channel) {
        const double value = channel < colour.size() && colour[channel].is_number()
                                 ? std::clamp(colour[channel].get<double>(), 0.0, 1.0)
                                 : 1;
        const double decoded = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        linear.push_back(channel < 3 ? std::min(decoded, 1.0) : value);
    }
    return linear;
}

void upgradeToonMaterials(Json& materials, std::span<const Json> properties) {
    for (std::size_t index = 0; index < std::min(materials.size(), properties.size()); ++index) {
        if (isToon(properties[index]))
            upgradeToon(properties[index], properties, materials[index]);
        else if (gltf::stringOf(properties[index], "shader").starts_with("VRM/Unlit"))
            materials[index]["extensions"]["KHR_materials_unlit"] = Json::object();
    }
}

} // namespace sinew::vrm
