// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) coherent buffer published_block {
  vec4 published[];
};

layout(std430, binding = 1) volatile buffer ready_block {
  uint ready;
};

layout(std430, binding = 2) coherent volatile readonly buffer limit_block {
  uint limit;
};

void main() {
  uvec3 group = gl_WorkGroupID;
  published[min(group.x, uint(published.length()) - 1u)] = published[min(ready, uint(published.length()) - 1u)];
  ready = min(ready + 1u, limit);
}
