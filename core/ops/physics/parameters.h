#pragma once

#include "core/ops/field.h"
#include "core/ops/physics/springs.h"
#include "core/physics/settings.h"

namespace sinew::ops {

constexpr Range rangeOf(Allowed range) {
    return {range.least, range.most};
}

/// A parameter that is not given leaves its setting as it is.
template <class Value>
void takeGiven(Value& setting, const std::optional<Value>& given) {
    if (given)
        setting = *given;
}

/// A plain colour, in linear RGB, so that a new prop stands out from what it meets.
inline Material propMaterial(const std::string& name, const Vec3& colour) {
    return {.name = name,
            .baseColour = colour.homogeneous(),
            .carried = {R"({"pbrMetallicRoughness":{"metallicFactor":0}})"}};
}

inline Field springPresetField(std::optional<SpringPreset>& preset) {
    return {"preset", Message::tr("Preset"),
            Choice(preset, {{"tail", Message::tr("Tail")},
                            {"ear", Message::tr("Ear")},
                            {"hair", Message::tr("Hair")},
                            {"cape", Message::tr("Cape")},
                            {"antenna", Message::tr("Antenna")}})};
}

} // namespace sinew::ops
