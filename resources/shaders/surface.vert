#version 330 core

in vec3 position; // world space
in vec3 normal;
in vec2 uv;
in vec4 colour;
in vec3 weight; // all the joints' colours blended, or one joint's weight in x

uniform mat4 worldToClip;
uniform vec4 baseColour;

out vec3 surfacePosition;
out vec3 surfaceNormal;
out vec2 surfaceUv;
out vec4 surfaceColour;
out vec3 surfaceWeight;

void main() {
    surfacePosition = position;
    surfaceNormal = normal / max(length(normal), 1e-20);
    surfaceUv = uv;
    surfaceColour = colour * baseColour;
    surfaceWeight = weight;
    gl_Position = worldToClip * vec4(position, 1.0);
}
