#version 450
/* test
block.data = [0, 1, 2, 3, 4, 5, 6, 7]
result.data = [100]
result.expect = [152]
*/
layout(local_size_x = 2) in;
layout(binding = 0, std140) uniform Block {
  layout(offset = 8) uint low;
  layout(offset = 24) uint high;
} block;
layout(binding = 1, std430) buffer Result { uint sum; } result;

void main() {
  atomicAdd(result.sum, block.low * 10u + block.high);
}
