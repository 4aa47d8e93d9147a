// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

int count = 0;

int next() {
  count = int(uint(count) + 1u);
  return count;
}

void main() {
  int result = next();
  if (result == out_) {
    out_ = 1;
  } else {
    int result_1 = next();
    if (result_1 == out_) {
      out_ = 2;
    }
  }
}
