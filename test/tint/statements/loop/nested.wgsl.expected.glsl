// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

void main() {
  for (int row = 0; row < 3; row++) {
    for (int column = 0; column < 3; column++) {
      if (column > row) {
        break;
      }
      out_ = int(uint(out_) + uint(column));
    }
    if (row == 1) {
      continue;
    }
    out_ = int(uint(out_) * 2u);
  }
}
