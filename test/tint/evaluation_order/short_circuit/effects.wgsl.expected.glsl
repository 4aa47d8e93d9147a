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
  bool condition = out_ > 0;
  if (condition) {
    int result = next();
    condition = result > 0;
  }
  if (condition) {
    int result = next();
    condition = result > 1;
  }
  bool both = condition;
  bool condition_1 = both;
  if (!condition_1) {
    int result = next();
    condition_1 = result > 2;
  }
  bool either = condition_1;
  out_ = int(uint(count) + uint(int(either)));
}
