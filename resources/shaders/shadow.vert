#version 330 core

in vec3 position;
in vec3 normal;

uniform mat4 worldToClip;
uniform float sceneSize;

out vec2 caster; // its height in the scene's sizes, and how level it is

// The light is straight above, so a foot meets its shadow just where it meets the floor.
void main() {
    caster = vec2(position.y / sceneSize, normal.y / max(length(normal), 1e-20));
    gl_Position = worldToClip * vec4(position.x, 0.0, position.z, 1.0);
}
