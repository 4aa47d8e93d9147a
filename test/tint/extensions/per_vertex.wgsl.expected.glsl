// entry point: main (fragment)
#version 320 es
#extension GL_EXT_fragment_shader_barycentric : require

precision highp float;
precision highp int;

struct Corners {
  vec3 colors[3];
  uint nearest;
};

layout(location = 0) pervertexEXT in vec3 varying0[3];
layout(location = 1) flat in uint varying1;
layout(location = 2) pervertexEXT in uint varying2[3];

layout(location = 0) out vec4 result_out;

void main() {
  vec3 colors[3] = varying0;
  uint nearest = varying1;
  uint ids[3] = varying2;
  result_out = vec4(colors[min(nearest, 2u)], float(ids[2]));
}
