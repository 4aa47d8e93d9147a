#version 450
// Only what is accessed atomically is atomic, in vectors and arrays of structures too.
/* test
io.data = [[0, 0, 0, 0], [5, 0], [6, -1], 0, 0]
io.expect = [[0, 4, 0, 0], [5, 3], [6, 7], 1, 6]
*/
layout(local_size_x = 4) in;
struct Cell { int plain; int counted; };
layout(binding = 0, std430) buffer Io { uvec4 vector; Cell cells[2]; uint winners; uint sum; } io;
shared Cell total;

void main() {
  int lane = int(gl_LocalInvocationIndex);
  if (lane == 0) total = Cell(0, 0);
  barrier();
  atomicAdd(io.vector.y, 1u);
  atomicMax(io.cells[0].counted, lane);
  if (atomicCompSwap(io.cells[1].counted, -1, 7) == -1) atomicAdd(io.winners, 1u);
  atomicAdd(total.counted, lane);
  barrier();
  Cell copy = total;
  if (lane == 0) io.sum = uint(copy.counted + copy.plain);
}
