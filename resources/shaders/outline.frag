#version 330 core

uniform sampler2D form;
uniform float logicalHeight;
uniform vec4 accent;

out vec4 fragment;

float selectedAt(vec2 pixel) {
    return mod(texelFetch(form, clamp(ivec2(pixel), ivec2(0), textureSize(form, 0) - 1), 0).w, 2.0);
}

void main() {
    float width = 2.0 * float(textureSize(form, 0).y) / logicalHeight;
    float around = 0.0;
    for (int side = 0; side < 8; ++side)
        around += selectedAt(gl_FragCoord.xy + width * vec2(cos(0.7854 * float(side)), sin(0.7854 * float(side))));
    // The fewer neighbours are inside, the less of this pixel the line covers.
    fragment = vec4(accent.rgb, (1.0 - selectedAt(gl_FragCoord.xy)) * min(around / 2.5, 1.0));
}
