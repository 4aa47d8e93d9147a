// entry point: main (fragment)
#version 310 es
#extension GL_EXT_geometry_shader : require
#extension GL_OES_sample_variables : require

precision highp float;
precision highp int;

layout(location = 0) out uvec4 result_out;

void main() {
  uint mask = uint(gl_SampleMaskIn[0]);
  bool front = gl_FrontFacing;
  uint sample_ = uint(gl_SampleID);
  uint primitive = uint(gl_PrimitiveID);
  result_out = uvec4(mask, uint(front), sample_, primitive);
}
