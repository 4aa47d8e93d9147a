// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  ivec4 out_[4];
};

int count = 0;

int next() {
  count = int(uint(count) + 1u);
  return count;
}

void main() {
  ivec4 copy[4] = out_;
  int value = count;
  int result = next();
  int value_1 = out_[min(uint(value), 3u)][min(uint(result), 3u)];
  int result_1 = next();
  out_[0].x = int(uint(value_1) + uint(copy[min(uint(result_1), 3u)][min(uint(count), 3u)]));
}
