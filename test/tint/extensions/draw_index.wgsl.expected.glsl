// entry point: main (vertex)
#version 440 core
#extension GL_ARB_shader_draw_parameters : require

layout(std430, binding = 0) readonly buffer offsets_vs_block {
  vec4 offsets_vs[];
};

layout(location = 0) in vec4 at_in;

void main() {
  vec4 at = at_in;
  uint draw = uint(gl_DrawIDARB);
  gl_Position = at + offsets_vs[min(draw, uint(offsets_vs.length()) - 1u)];
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}
