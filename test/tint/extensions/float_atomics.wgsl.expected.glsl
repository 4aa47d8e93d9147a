// entry point: main (compute)
#version 310 es

layout(local_size_x = 8, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer sums_block {
  uint total;
  uint bins[];
} sums;

void main() {
  uint index = gl_LocalInvocationIndex;
  uint seen = atomicOr(sums.total, 0u);
  while (true) {
    uint expected = seen;
    seen = atomicCompSwap(sums.total, expected, floatBitsToUint(uintBitsToFloat(expected) + 1.5));
    if (seen == expected) {
      break;
    }
  }
  float before = uintBitsToFloat(seen);
  uint index_1 = min(index, uint(sums.bins.length()) - 1u);
  uint seen_1 = atomicOr(sums.bins[index_1], 0u);
  while (true) {
    uint expected = seen_1;
    seen_1 = atomicCompSwap(sums.bins[index_1], expected, floatBitsToUint(uintBitsToFloat(expected) - before));
    if (seen_1 == expected) {
      break;
    }
  }
  uint bits = atomicOr(sums.total, 0u);
  float result = uintBitsToFloat(bits);
  uint bits_1 = atomicExchange(sums.bins[min(1u, uint(sums.bins.length()) - 1u)], floatBitsToUint(result));
  float result_1 = uintBitsToFloat(bits_1);
  atomicExchange(sums.bins[0], floatBitsToUint(result_1));
}
