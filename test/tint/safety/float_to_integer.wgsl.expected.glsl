// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  ivec2 out_;
};

layout(std430, binding = 1) readonly buffer value_block {
  vec2 value;
};

void main() {
  out_ = ivec2(uvec2(ivec2(clamp(value, vec2(-2147483648.0), vec2(2147483520.0)))) + uvec2(ivec2(int(uint(clamp(value.x, 0.0, 4294967040.0))))));
}
