#version 450
#extension GL_EXT_shader_atomic_float : require
// Floats are added atomically, beside a member that is written plainly, in a volatile buffer.
/* test
io = { data = [1.0, 2.5, 0.0], expect = [4.0, 7.0, 3.5] }
*/
layout(local_size_x = 4) in;
layout(binding = 0) volatile buffer Io { float sum; float swapped; float old; } io;

void main() {
  atomicAdd(io.sum, 0.5 * float(gl_LocalInvocationIndex));
  if (gl_LocalInvocationIndex == 0u) io.old = io.old + 1.0 + atomicExchange(io.swapped, 7.0);
}
