// entry point: main (fragment)
#version 310 es
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_shader_framebuffer_fetch : require

precision highp float;
precision highp int;

struct Earlier {
  uint id;
  f16vec3 normal;
  vec4 tint;
};

layout(location = 0) in vec4 varying0;

layout(location = 0) inout vec4 result_out;
layout(location = 1) inout uint id_out;
layout(location = 3) inout vec3 normal_out;
layout(location = 2) inout ivec2 cell_out;

void main() {
  vec4 below = result_out;
  uint id = id_out;
  f16vec3 normal = f16vec3(normal_out);
  vec4 tint = varying0;
  ivec2 cell = cell_out;
  result_out = mix(below, tint, float(normal.z)) + float(id) + vec4(cell.xyxy);
}
