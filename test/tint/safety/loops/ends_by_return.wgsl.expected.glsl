// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  uint out_;
};

uint root(uint x) {
  uint guess = 0u;
  uvec2 turns_left = uvec2(4294967295u); // Loop guard: makes sure that the next loop ends.
  while (true) {
    turns_left.x--;
    turns_left.y -= uint(turns_left.x == 0u);
    if (turns_left.y == 0u) {
      break;
    }
    if (guess * guess == x) {
      return guess;
    }
    guess++;
  }
  return 0u;
}

void main() {
  out_ = root(out_);
}
