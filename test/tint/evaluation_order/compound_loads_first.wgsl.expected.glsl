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
  int old = count;
  int result = next();
  count = int(uint(old) + uint(result));
  out_ = count;
}
