#version 330 core

in vec2 fromCentre;
in vec2 cell;

uniform vec4 gridColourU;
uniform vec4 gridColourV;

out vec4 fragment;

// One-pixel lines at whole numbers, which fade where they crowd together.
float lines(vec2 at, vec2 perPixel) {
    vec2 cover = (1.0 - min(abs(fract(at - 0.5) - 0.5) / perPixel, 1.0)) * (1.0 - smoothstep(0.08, 0.35, perPixel));
    return max(cover.x, cover.y);
}

void main() {
    vec2 perPixel = fwidth(cell);
    vec4 colour = vec4(0.75, 0.78, 0.85, max(0.08 * lines(cell, perPixel), 0.2 * lines(cell / 10.0, perPixel / 10.0)));
    vec2 onAxis = 1.0 - min(abs(cell) / (1.2 * perPixel), 1.0);
    colour = mix(colour, vec4(gridColourU.rgb, 0.55), onAxis.y);
    colour = mix(colour, vec4(gridColourV.rgb, 0.55), onAxis.x);
    fragment = vec4(colour.rgb, colour.a * (1.0 - smoothstep(0.35, 1.0, length(fromCentre))));
}
