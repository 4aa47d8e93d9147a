#version 450
// An atomic that changes nothing is a load, and after a barrier its value is uniform.
/* test
io.data = [[1, 2, 3, 4], [0, 0, 0, 0]]
io.expect = [[1, 2, 3, 4], [10, 11, 12, 13]]
*/
layout(local_size_x = 4) in;
layout(binding = 0, std430) buffer Io { uint votes[4]; uint results[4]; } io;
shared uint total;

void main() {
  uint lane = gl_LocalInvocationIndex;
  if (lane == 0) atomicExchange(total, 0u);
  barrier();
  atomicAdd(total, io.votes[lane]);
  barrier();
  uint count = atomicOr(total, 0u);
  barrier();
  if (count > 5u) {
    barrier();
    io.results[lane] = count + lane;
  }
}
