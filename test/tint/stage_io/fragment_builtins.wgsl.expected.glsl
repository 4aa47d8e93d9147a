// entry point: main (fragment)
#version 310 es
#extension GL_OES_sample_variables : require

precision highp float;
precision highp int;

layout(location = 0) out vec4 result_out;

void main() {
  vec4 sample_position = gl_FragCoord;
  vec2 centre = floor(sample_position.xy) + 0.5;
  vec2 to_centre = centre - sample_position.xy;
  float sample_depth = sample_position.z;
  vec4 position = vec4(centre, sample_depth + (dFdx(sample_depth) * to_centre.x + dFdy(sample_depth) * to_centre.y), sample_position.w);
  bool is_front = gl_FrontFacing;
  uint sample_ = uint(gl_SampleID);
  result_out = is_front ? vec4(float(sample_)) : position;
}
