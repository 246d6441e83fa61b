#version 330 core

uniform float opacity;

out vec4 fragment;

void main() {
    // Dark on a solid surface, and light where the dark background shows through.
    fragment = opacity < 1.0 ? vec4(0.8, 0.83, 0.88, 0.25) : vec4(0.03, 0.03, 0.04, 0.45);
}
