// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};

uint scaled(uint value, bool doubles) {
  if (doubles) {
    return value * 2u;
  }
  return value;
}

uint find(uint wanted) {
  for (uint i = 0u; i < 8u; i++) {
    if (out_[i] == wanted) {
      return i;
    }
  }
  return 8u;
}

void main() {
  uint first = out_[0];
  out_[1] = find(scaled(first, true)) + scaled(first, true) + scaled(3u, false);
}
