// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

int count = 0;

int scaled(int x) {
  return int(uint(x) * uint(count));
}

int next() {
  count = int(uint(count) + 1u);
  return count;
}

void main() {
  out_ = int(uint(scaled(1)) + uint(scaled(2)));
  int old = out_;
  int value = scaled(3);
  int result = next();
  out_ = int(uint(old) + (uint(value) + uint(result)));
}
