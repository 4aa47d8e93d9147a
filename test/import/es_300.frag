#version 300 es
// glsl only: ES 3.00 has no bindings, and has uniforms outside blocks.
/* test
uniforms.data = [2.0]
image = { size = [4, 1], data = "coordinates" }
color = { size = [1, 1], expect = [[4, 4, 4, 4]] }
*/
precision highp float;
#include "include/middle.glsl"
uniform float scale;
uniform sampler2D image;
out vec4 color;

void main() { color = texture(image, MIDDLE).rrrr * scale; }
