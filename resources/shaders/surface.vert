#version 330 core

in vec3 position; // world space
in vec3 normal;
in vec4 colour;
in vec3 weight; // all the joints' colours blended, or one joint's weight in x
in vec2 uv0;

uniform mat4 worldToClip;
uniform vec4 baseColour;

out vec3 surfacePosition;
out vec3 surfaceNormal;
out vec4 surfaceColour;
out vec3 surfaceWeight;
out vec2 colourUv;

#ifdef MORE_MAPS
in vec2 uv1;
in vec2 uv2;
in vec2 uv3;
in vec2 uv4;
out vec2 metalRoughnessUv;
out vec2 normalUv;
out vec2 occlusionUv;
out vec2 glowUv;
#endif

void main() {
    surfacePosition = position;
    surfaceNormal = normal / max(length(normal), 1e-20);
    surfaceColour = colour * baseColour;
    surfaceWeight = weight;
    colourUv = uv0;
#ifdef MORE_MAPS
    metalRoughnessUv = uv1;
    normalUv = uv2;
    occlusionUv = uv3;
    glowUv = uv4;
#endif
    gl_Position = worldToClip * vec4(position, 1.0);
}
