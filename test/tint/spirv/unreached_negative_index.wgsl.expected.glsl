// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer row_block {
  int row[4];
};

void main() {
  int left = -1;
  if (left >= 0) {
    row[min(uint(left), 3u)] = 1;
  }
}
