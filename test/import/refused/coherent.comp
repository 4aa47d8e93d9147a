#version 450
// refused: `Coherent`
layout(local_size_x = 1) in;
layout(binding = 0) coherent buffer Io { uint arrived; uint v[]; } io;
void main() {
  io.v[gl_WorkGroupID.x] = 1u;
  memoryBarrierBuffer();
  barrier();
  if (atomicAdd(io.arrived, 1u) == 1u) io.v[2] = io.v[0] + io.v[1];
}
