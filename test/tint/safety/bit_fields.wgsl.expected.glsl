// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

layout(std430, binding = 1) readonly buffer field_block {
  uvec2 field;
};

void main() {
  uint offset = min(field.x, 32u);
  out_ = int(uint(bitfieldExtract(out_, int(offset), int(min(field.y, 32u - offset)))) + uint(bitfieldInsert(out_, 5, int(28u), int(min(field.y, 4u)))) + uint(bitfieldExtract(out_, int(4u), int(8u))));
}
