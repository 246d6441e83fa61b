#version 330 core

in vec3 surfacePosition;
in vec3 surfaceNormal;
in vec4 surfaceColour;
in vec2 colourUv;

uniform vec3 eye;
uniform vec3 viewRight;
uniform vec3 viewUp;
uniform vec3 viewBack;
uniform sampler2D colourMap;
uniform float alphaCutoff;
uniform float usesAlpha;
uniform float faceted;
uniform float selected;
uniform int coat;

// The normal's x and y as the picture's pixels run, the depth in metres, and 1 for a selected mesh plus 2 for clay.
out vec4 fragment;

void main() {
    vec3 normal = normalize(faceted > 0.5 ? cross(dFdx(surfacePosition), dFdy(surfacePosition)) : surfaceNormal);
    if (surfaceColour.a * texture(colourMap, colourUv).a < (usesAlpha > 0.5 ? 0.1 : alphaCutoff))
        discard;
    normal *= dot(normal, viewBack) < (faceted > 0.5 ? 0.0 : -0.25) ? -1.0 : 1.0;
    fragment = vec4(dot(normal, viewRight), -dot(normal, viewUp), dot(eye - surfacePosition, viewBack),
                    selected + (coat > 0 ? 2.0 : 0.0));
}
