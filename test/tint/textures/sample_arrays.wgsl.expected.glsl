// entry point: main (fragment)
#version 310 es
#extension GL_EXT_texture_cube_map_array : require

precision highp float;
precision highp int;

layout(location = 0) in vec3 varying0;
layout(location = 1) flat in int varying1;

layout(location = 0) out vec4 result_out;

layout(binding = 0) uniform highp sampler2DArray images_linear;
layout(binding = 1) uniform highp samplerCubeArray skies_linear;

void main() {
  vec3 at = varying0;
  int layer = varying1;
  result_out = texture(images_linear, vec3(at.xy, float(min(layer, 65535)))) + texture(skies_linear, vec4(at, float(2u)));
}
