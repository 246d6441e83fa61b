#version 330 core

in vec3 surfacePosition;
in vec3 surfaceNormal;
in vec2 surfaceUv;
in vec4 surfaceColour;
in vec3 surfaceWeight;

uniform vec4 viewer; // a point, or with w = 0 a direction
uniform vec3 keyLight;
uniform float opacity;
uniform sampler2D baseTexture;
uniform float alphaCutoff;
uniform float usesAlpha;
uniform float faceted;
uniform float unlit;
uniform float highlight;
uniform float heatShown;
uniform float allWeights;

out vec4 fragment;

// Grey for no weight, then blue, green and yellow. From blue on it only brightens, so it reads without colour vision.
vec3 heat(float weight) {
    vec3 colour = mix(vec3(0.15, 0.155, 0.175), vec3(0.07, 0.06, 0.4), smoothstep(0.0, 0.03, weight));
    colour = mix(colour, vec3(0.02, 0.25, 0.48), clamp(weight * 3.0, 0.0, 1.0));
    colour = mix(colour, vec3(0.08, 0.55, 0.18), clamp(weight * 3.0 - 1.0, 0.0, 1.0));
    return mix(colour, vec3(0.98, 0.82, 0.03), clamp(weight * 3.0 - 2.0, 0.0, 1.0));
}

void main() {
    vec4 albedo = surfaceColour * texture(baseTexture, surfaceUv);
    if (albedo.a < alphaCutoff)
        discard;
    vec3 toViewer = normalize(viewer.xyz - surfacePosition * viewer.w);
    vec3 normal = normalize(faceted > 0.5 ? cross(dFdx(surfacePosition), dFdy(surfacePosition)) : surfaceNormal);
    float facing = dot(normal, toViewer);
    normal = facing < (faceted > 0.5 ? 0.0 : -0.25) ? -normal : normal;
    facing = abs(facing);

    float light = 0.17 + 0.08 * normal.y + 0.2 * facing + 0.72 * max(dot(normal, keyLight), 0.0);
    float gloss = 0.05 * pow(max(dot(normal, normalize(keyLight + toViewer)), 0.0), 32.0);
    float rim = (1.0 - facing) * (1.0 - facing);
    vec3 painted = allWeights > 0.5 ? surfaceWeight : heat(surfaceWeight.x);
    vec3 colour = heatShown > 0.5 ? painted * (0.35 + 0.7 * light) : mix(albedo.rgb * light + gloss + 0.025 * rim, albedo.rgb, unlit);
    colour = mix(colour, vec3(1.0, 0.36, 0.05), highlight * (0.04 + 0.6 * rim));
    fragment = vec4(pow(colour, vec3(1.0 / 2.2)), opacity * mix(1.0, albedo.a, usesAlpha * (1.0 - heatShown)));
}
