// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

void main() {
  int x = out_;
  {
    int x_1 = int(uint(x) + 1u);
    {
      int x_2 = int(uint(x_1) * 2u);
      x_2 = int(uint(x_2) + 1u);
      out_ = x_2;
    }
    out_ = int(uint(out_) + uint(x_1));
  }
  out_ = int(uint(out_) + uint(x));
}
