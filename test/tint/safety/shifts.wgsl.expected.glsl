// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  ivec2 out_;
};

layout(std430, binding = 1) readonly buffer count_block {
  uvec2 count;
};

void main() {
  out_ = ivec2(uvec2(out_) << (count & uvec2(31u))) | (out_ >> (count % 8u)) | (out_ >> uvec2(31u));
}
