#version 450
// Loops, a switch, `inout` parameters, shared memory and signed division.
/* test
source.data = [27, 6, 7, 1]
result.expect = [[111, 8, 16, 0], [135, -3, 3, 40]]
*/
layout(local_size_x = 4) in;
layout(binding = 0, std430) readonly buffer Source { int starts[]; } source;
layout(binding = 1, std430) buffer Result { int steps[4]; ivec4 summary; } result;
shared int counts[4];

void collatz(inout int n) {
  switch (n & 1) {
    case 0: n /= 2; break;
    default: n = 3 * n + 1; break;
  }
}

void main() {
  uint i = gl_LocalInvocationIndex;
  int n = source.starts[i], count = 0;
  for (; n != 1; count++) collatz(n);
  result.steps[i] = counts[i] = count;
  barrier();
  if (i == 0u) {
    int sum = 0, k = 0;
    do { sum += counts[k]; } while (++k < 4);
    result.summary = ivec4(sum, -source.starts[2] / 2, findMSB(counts[1]), counts.length() * 10);
  }
}
