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

int double_(inout int p) {
  p = int(uint(p) * 2u);
  return p;
}

void main() {
  int local = 3;
  int result = next();
  out_ = int(uint(local) + uint(result));
  int old = out_;
  int value = local;
  int result_1 = double_(local);
  out_ = int(uint(old) + (uint(value) + uint(result_1)));
}
