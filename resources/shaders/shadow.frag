#version 330 core

in vec2 caster;

uniform vec4 background;
uniform vec4 baseColour;
uniform float usesAlpha;
uniform float shadowReach;

out vec4 fragment;

void main() {
    float height = max(caster.x, 0.0);
    // A limb is steep at the edge of its shadow, so fading by that softens the edge. What touches stays sharp.
    float cover = mix(1.0, smoothstep(0.0, 0.9, abs(caster.y)), min(height / 0.03, 1.0));
    cover *= clamp(2.0 - 2.0 * height / shadowReach, 0.0, 1.0);
    float darkness = caster.x < -0.02 ? 0.0 : cover * (0.36 + 0.5 / (1.0 + height / 0.02));
    fragment = vec4(background.rgb * (1.0 - darkness * mix(1.0, baseColour.a, usesAlpha)), 1.0);
}
