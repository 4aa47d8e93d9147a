// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

void main() {
  int i = 0;
  while (true) {
    int square = i * i;
    do {
      if (square == 4) {
        continue;
      }
      out_ = int(uint(out_) + 1u);
    } while (false);
    out_ = int(uint(out_) + uint(square));
    i++;
    if (i >= 5) {
      break;
    }
  }
}
