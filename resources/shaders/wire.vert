#version 330 core

in vec3 position;

uniform mat4 worldToClip;
uniform vec4 viewer;
uniform float wireLift; // metres towards the viewer, so that the faces do not hide their own edges

void main() {
    gl_Position = worldToClip * vec4(position + wireLift * normalize(viewer.xyz - position * viewer.w), 1.0);
}
