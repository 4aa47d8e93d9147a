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
  uvec2 turns_left = uvec2(4294967295u); // Loop guard: makes sure that the next loop ends.
  for (int i = next();;) {
    int result = next();
    if (!(i < result)) {
      break;
    }
    turns_left.x--;
    turns_left.y -= uint(turns_left.x == 0u);
    if (turns_left.y == 0u) {
      break;
    }
    do {
      if (out_ == 0) {
        continue;
      }
      out_ = int(uint(out_) + uint(i));
    } while (false);
    int result_1 = next();
    i = int(uint(i) + uint(result_1));
  }
}
