#version 330 core

in vec2 corner;

uniform mat4 worldToClip;
uniform vec3 gridCentre;
uniform vec3 gridU;
uniform vec3 gridV;
uniform float gridRadius;
uniform float gridStep;

out vec2 fromCentre; // in radii
out vec2 cell;       // in steps from the world's origin

void main() {
    vec3 world = gridCentre + gridRadius * (corner.x * gridU + corner.y * gridV);
    fromCentre = corner;
    cell = vec2(dot(world, gridU), dot(world, gridV)) / gridStep;
    gl_Position = worldToClip * vec4(world, 1.0);
}
