// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

layout(std430, binding = 1) buffer total_block {
  int total;
};

void main() {
  int result = atomicOr(total, int(0));
  int result_1 = atomicAdd(total, 1);
  int result_2 = atomicExchange(total, 5);
  out_ = int(uint(result) - uint(result_1) * uint(result_2));
}
