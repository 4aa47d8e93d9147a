// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_[4];
};

int count = 0;

int next() {
  count = int(uint(count) + 1u);
  return count;
}

void main() {
  int result = next();
  uint index = min(uint(result), 3u);
  out_[index] = int(uint(out_[index]) + 2u);
  int result_1 = next();
  uint index_1 = min(uint(result_1), 3u);
  out_[index_1] = int(uint(out_[index_1]) + 1u);
}
