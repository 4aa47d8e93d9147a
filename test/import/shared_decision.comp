#version 450
// A value in shared memory may decide whether a barrier is reached, and so may a global. Within a
// workgroup, `coherent` keeps its meaning.
/* test
io.data = [0, 0, 0, 0]
io.expect = [3, 3, 3, 3]
*/
layout(local_size_x = 4) in;
layout(binding = 0, std430) coherent buffer Io { uint v[]; } io;
shared bool done;
uint group = gl_WorkGroupID.x;

void main() {
  uint lane = gl_LocalInvocationIndex;
  if (group > 0u) return;
  while (true) {
    io.v[lane]++;
    memoryBarrierBuffer();
    barrier();
    if (lane == 0u) done = io.v[3] == 3u;
    barrier();
    if (done) break;
    barrier();
  }
}
