#version 330 core

in vec3 surfacePosition;
in vec3 surfaceNormal;
in vec4 surfaceColour;
in vec3 surfaceWeight;
in vec2 colourUv;

uniform vec4 viewer; // a point, or with w = 0 a direction
uniform vec3 viewRight;
uniform vec3 viewUp;
uniform vec3 viewBack;
uniform float opacity;
uniform float marksFloor;
uniform float sceneSize;

uniform sampler2D colourMap;
uniform float metalness;
uniform float roughness;
uniform vec3 glow;
uniform float alphaCutoff;
uniform float usesAlpha;
uniform float faceted;
uniform float unlit;
uniform float selected;
uniform int coat; // the material, clay, a heat map, or colours

#ifdef MORE_MAPS
in vec2 metalRoughnessUv;
in vec2 normalUv;
in vec2 occlusionUv;
in vec2 glowUv;
uniform sampler2D metalRoughnessMap;
uniform sampler2D normalMap;
uniform sampler2D occlusionMap;
uniform sampler2D glowMap;
uniform float normalStrength;
uniform float occlusionStrength;
#endif

out vec4 fragment;

const vec3 clay = vec3(0.39, 0.37, 0.35);

// The studio goes with the viewer: a key, a fill and a rim light, one in each column, in view space.
const mat3 lights = mat3(-0.4, 0.55, 0.733, 0.8, -0.15, 0.58, 0.55, 0.55, -0.628);
const vec3 strengths = vec3(0.82, 0.2, 0.38);

// Clay for no weight, then blue, green and yellow. From blue on it only brightens, so it reads without colour vision.
vec3 heat(float weight) {
    vec3 colour = mix(clay, vec3(0.09, 0.08, 0.42), smoothstep(0.0, 0.03, weight));
    colour = mix(colour, vec3(0.03, 0.26, 0.5), clamp(weight * 3.0, 0.0, 1.0));
    colour = mix(colour, vec3(0.1, 0.56, 0.16), clamp(weight * 3.0 - 1.0, 0.0, 1.0));
    return mix(colour, vec3(0.95, 0.8, 0.03), clamp(weight * 3.0 - 2.0, 0.0, 1.0));
}

float sky(vec3 direction) {
    return 0.31 + 0.13 * direction.y;
}

// The curve of Khronos's PBR Neutral, which leaves hues and middle tones as they were authored.
vec3 toneMapped(vec3 colour) {
    float least = min(min(colour.r, min(colour.g, colour.b)), 0.08);
    colour -= least - 6.25 * least * least;
    float peak = max(max(colour.r, max(colour.g, colour.b)), 0.76);
    float lowered = 1.0 - 0.0576 / (peak - 0.52);
    return mix(vec3(lowered), colour * (lowered / peak), 1.0 / (0.15 * (peak - lowered) + 1.0));
}

// A fit to sRGB's curve by square roots, which cost less than a power.
vec3 encoded(vec3 colour) {
    vec3 root = sqrt(colour);
    vec3 fourth = sqrt(root);
    return min(12.92 * colour, max(0.662 * root + 0.6841 * fourth - 0.3236 * sqrt(fourth) - 0.0225 * colour, 0.04));
}

#ifdef MORE_MAPS
// The tangents come from how the surface and the map run across the screen, so they follow any deformation.
vec3 mapped(vec3 normal, float side) {
    vec2 u = dFdx(normalUv);
    vec2 v = dFdy(normalUv);
    float turn = side * sign(u.x * v.y - u.y * v.x);
    vec3 across = turn * (dFdx(surfacePosition) * v.y - dFdy(surfacePosition) * u.y);
    vec3 up = turn * (dFdx(surfacePosition) * v.x - dFdy(surfacePosition) * u.x); // V runs down the image
    across -= normal * dot(normal, across);
    up -= normal * dot(normal, up);
    vec3 bump = 2.0 * texture(normalMap, normalUv).xyz - 1.0;
    vec3 lean = bump.x * across / max(length(across), 1e-30) + bump.y * up / max(length(up), 1e-30);
    return normalize(normalStrength * lean + max(bump.z, 0.05) * normal);
}
#endif

void main() {
    bool isClay = coat > 0;
    vec4 albedo = surfaceColour * texture(colourMap, colourUv);
    vec3 toViewer = normalize(viewer.xyz - surfacePosition * viewer.w);
    vec3 normal = normalize(faceted > 0.5 ? cross(dFdx(surfacePosition), dFdy(surfacePosition)) : surfaceNormal);
    float side = dot(normal, toViewer) < (faceted > 0.5 ? 0.0 : -0.25) ? -1.0 : 1.0;
    normal *= side;

    vec2 finish = vec2(roughness, metalness);
    vec3 emitted = glow;
    float open = 1.0;
#ifdef MORE_MAPS
    vec3 bumped = mapped(normal, faceted > 0.5 ? 1.0 : side);
    normal = isClay ? normal : bumped;
    finish *= texture(metalRoughnessMap, metalRoughnessUv).gb;
    emitted *= texture(glowMap, glowUv).rgb;
    open += (isClay ? 0.0 : occlusionStrength) * (texture(occlusionMap, occlusionUv).r - 1.0);
#endif
    // Clay is opaque, so cards of hair are cut out of it.
    if (albedo.a < (isClay && usesAlpha > 0.5 ? 0.1 : alphaCutoff))
        discard;
    vec3 base = coat == 0 ? albedo.rgb : coat == 1 ? clay : coat == 2 ? heat(surfaceWeight.x) : surfaceWeight;
    finish = isClay ? vec2(0.55, 0.0) : finish;

    // Each light is a lobe that narrows as the surface gets smoother, and keeps its energy.
    mat3 toView = mat3(viewRight, viewUp, viewBack);
    float facing = min(abs(dot(normal, toViewer)), 1.0);
    float spread = finish.x * finish.x;
    vec3 mirrored = normalize(mix(reflect(-toViewer, normal), normal, 0.6 * spread));
    float sharpness = 1.03 / (spread * spread + 0.03);
    vec3 lobes = pow(max(mirrored * toView * lights, 1e-4), vec3(sharpness));
    float reflected = sky(mirrored) + 0.5 * (sharpness + 1.0) * dot(strengths, lobes);
    float received = sky(normal) + dot(strengths, max(normal * toView * lights, 0.0));

    // Schlick's Fresnel term, which a rough surface has less of.
    float rim = (1.0 - facing) * (1.0 - facing);
    vec3 headOn = mix(vec3(0.04), base, finish.y);
    vec3 fresnel = headOn + (max(vec3(1.0 - finish.x), headOn) - headOn) * rim * rim * (1.0 - facing);
    vec3 lit = open * (base * (1.0 - fresnel) * (1.0 - finish.y) * received + fresnel * reflected);
    vec3 colour = unlit > 0.5 && !isClay ? base : toneMapped(isClay ? lit : lit + emitted);

    colour = mix(colour, vec3(1.0, 0.36, 0.05), selected * (isClay ? 0.0 : 0.03) + selected * 0.3 * rim * rim);
    colour = mix(colour, vec3(0.9, 0.03, 0.03) * (0.4 + 0.6 * received),
                 surfacePosition.y < -0.001 * sceneSize ? 0.8 * marksFloor : 0.0);
    fragment = vec4(encoded(max(colour, 0.0)), opacity * (isClay ? 1.0 : mix(1.0, albedo.a, usesAlpha)));
}
