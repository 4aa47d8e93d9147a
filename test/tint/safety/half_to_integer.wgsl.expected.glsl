// entry point: main (compute)
#version 310 es
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  ivec2 out_;
};

layout(std430, binding = 1) readonly buffer value_block {
  f16vec2 value;
};

void main() {
  out_ = ivec2(uvec2(ivec2(clamp(value, f16vec2(-65504.0hf), f16vec2(65504.0hf)))) + uvec2(ivec2(int(uint(clamp(value.x, 0.0hf, 65504.0hf))))));
}
