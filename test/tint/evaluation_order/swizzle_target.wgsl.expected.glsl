// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  ivec4 out_;
};

ivec2 spoil() {
  out_ = ivec4(9);
  return ivec2(1, 2);
}

void main() {
  ivec2 old = out_.xy;
  ivec2 result = spoil();
  ivec2 value = ivec2(uvec2(old) + uvec2(result));
  out_.x = value.x;
  out_.y = value.y;
}
