// entry point: place (vertex)
#version 310 es
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require

layout(location = 0) in ivec2 cell_in;

layout(location = 0) flat out uvec2 varying0;

void main() {
  i16vec2 cell = i16vec2(cell_in);
  gl_Position = vec4(vec2(cell), 0.0, 1.0);
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  varying0 = uvec2(u16vec2(cell));
}

// entry point: shade (fragment)
#version 310 es
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require

precision highp float;
precision highp int;

struct Varyings {
  vec4 at;
  u16vec2 id;
};

layout(location = 0) flat in uvec2 varying0;

layout(location = 0) out uvec4 result_out;

void main() {
  u16vec2 id = u16vec2(varying0);
  result_out = uvec4(id.xyxy);
}
