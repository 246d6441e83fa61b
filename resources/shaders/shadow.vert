#version 330 core

in vec3 position;
in vec3 normal;

uniform mat4 worldToClip;
uniform float sceneSize;
uniform float shadowReach; // in the scene's sizes: what is higher casts none

out vec2 caster; // its height in the scene's sizes, and how level it is

// The light is straight above, so a foot meets its shadow just where it meets the floor.
void main() {
    caster = vec2(position.y / sceneSize, normal.y / max(length(normal), 1e-20));
    gl_Position = worldToClip * vec4(position.x, 0.0, position.z, 1.0);
    gl_Position.z = caster.x > 1.5 * shadowReach ? 1.001 * abs(gl_Position.w) : gl_Position.z;
}
