// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

void main() {
  for (int i = 0; i < 3; i++) {
    int sum = 0;
    sum += i;
    out_ = int(uint(out_) + uint(sum));
  }
}
