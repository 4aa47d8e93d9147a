// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_[8];
};

void main() {
  for (int up = 0; up < 7; up++) {
    int index = up + 1;
    out_[index] = int(uint(out_[index]) + uint(out_[up]));
  }
  for (int down = 7; down >= 0; down--) {
    out_[down] /= down + 1;
  }
  for (uint half_ = 4u; half_ > 0u; half_ >>= 1u) {
    out_[0] = int(uint(out_[0]) + uint(out_[half_]));
  }
}
