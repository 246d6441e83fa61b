#version 330 core

uniform sampler2D form;
uniform vec2 viewHeight;
uniform float logicalHeight;
uniform float sceneSize;

out vec4 fragment; // 0.5 leaves the picture as it is

const int taps = 14;
const float goldenAngle = 2.39996;

vec4 formAt(vec2 pixel) {
    return texelFetch(form, clamp(ivec2(pixel), ivec2(0), textureSize(form, 0) - 1), 0);
}

void main() {
    // Four pixels share their taps, so they are kept or dropped together.
    ivec2 cell = ivec2(gl_FragCoord.xy) & 1;
    if (formAt(gl_FragCoord.xy - vec2(cell)).w < 1.5)
        discard;
    vec4 own = formAt(gl_FragCoord.xy);
    float rows = float(textureSize(form, 0).y);
    float metresPerPixel = (viewHeight.x + viewHeight.y * own.z) / rows;
    vec3 normal = vec3(own.xy, sqrt(max(1.0 - dot(own.xy, own.xy), 0.0)));
    vec2 fromMiddle = gl_FragCoord.xy - 0.5 * vec2(textureSize(form, 0));

    // Folds: how much of the surroundings rises above the surface's plane, on a spiral that each of the four turns.
    float radius = min(0.035 * sceneSize / metresPerPixel, 0.06 * rows);
    float phase = float(2 * (cell.x ^ cell.y) + cell.y) / 4.0;
    vec2 direction = vec2(cos(6.2832 * phase), sin(6.2832 * phase));
    float hidden = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
        vec2 offset = round(direction * (1.0 + radius * (float(tap) + phase) / float(taps)));
        direction = mat2(cos(goldenAngle), sin(goldenAngle), -sin(goldenAngle), cos(goldenAngle)) * direction;
        vec4 other = formAt(gl_FragCoord.xy + offset);
        vec3 way = vec3((fromMiddle + offset) * (viewHeight.x + viewHeight.y * other.z) / rows - fromMiddle * metresPerPixel,
                        own.z - other.z);
        float apart = max(length(way), 1e-20);
        float nearness = 1.0 - smoothstep(1.0, 3.0, apart / (radius * metresPerPixel));
        hidden += other.w < 1.5 ? 0.0 : nearness * max(dot(way, normal) / apart - 0.15, 0.0);
    }
    hidden = own.w < 1.5 ? 0.0 : hidden;
    hidden -= dFdx(hidden) * (float(cell.x) - 0.5);
    hidden -= dFdy(hidden) * (float(cell.y) - 0.5);

    // Creases and ridges: how the normals part, or close in, across the next pixels.
    float parting = 0.0;
    float pixel = round(rows / logicalHeight);
    for (int side = 0; side < 4; ++side) {
        vec2 way = (side < 2 ? vec2(1.0, 0.0) : vec2(0.0, 1.0)) * (side % 2 == 0 ? 1.0 : -1.0);
        vec4 other = formAt(gl_FragCoord.xy + pixel * way);
        bool joined = other.w > 1.5 && abs(other.z - own.z) < 6.0 * pixel * metresPerPixel;
        parting += joined ? dot(other.xy - own.xy, way) : 0.0;
    }
    float shade = (1.0 + clamp(0.3 * parting, -0.25, 0.1)) * max(1.0 - 1.5 * hidden / float(taps), 0.45);
    fragment = vec4(vec3(own.w < 1.5 ? 0.5 : 0.5 * shade), 1.0);
}
