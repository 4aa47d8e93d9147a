// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  uint out_;
};

layout(std140, binding = 0) uniform steps_block {
  uvec4 steps[2];
};

void main() {
  uint turns_left = 4294967295u; // Loop guard: makes sure that the next loop ends.
  for (int i = 0;; i = int(uint(i) + 1u)) {
    uint index = min(uint(i), 3u);
    if (!(uintBitsToFloat(steps[index * 8u / 16u][index * 2u % 4u]) > 0.0)) {
      break;
    }
    if (turns_left == 0u) {
      break;
    }
    turns_left--;
    uint index_1 = min(uint(i), 3u);
    if (uintBitsToFloat(steps[(index_1 * 8u + 4u) / 16u][(index_1 * 2u + 1u) % 4u]) > 1.0) {
      out_++;
    } else {
      uint index_2 = min(uint(i) + 1u, 3u);
      uvec4 row = steps[index_2 * 8u / 16u];
      if (all(greaterThan(uintBitsToFloat((index_2 * 2u % 4u != 0u) ? row.zw : row.xy), vec2(2.0)))) {
        out_ += 2u;
      }
    }
  }
}
