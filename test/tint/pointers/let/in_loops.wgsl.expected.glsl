// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};

void main() {
  uvec2 turns_left = uvec2(4294967295u); // Loop guard: makes sure that the next loop ends.
  uint index = out_[0];
  for (; out_[min(index, 7u)] < 4u; out_[min(index, 7u)]++) {
    turns_left.x--;
    turns_left.y -= uint(turns_left.x == 0u);
    if (turns_left.y == 0u) {
      break;
    }
    int i = 0;
    uvec2 turns_left_1 = uvec2(4294967295u); // Loop guard: makes sure that the next loop ends.
    while (true) {
      turns_left_1.x--;
      turns_left_1.y -= uint(turns_left_1.x == 0u);
      if (turns_left_1.y == 0u) {
        break;
      }
      int index_1 = int(uint(i) + 1u);
      i = int(uint(i) + 1u);
      out_[min(uint(index_1), 7u)]++;
      if (out_[min(uint(index_1), 7u)] > 2u) {
        break;
      }
    }
  }
}
