#version 450
// A built-in input keeps its uniformity.
/* test
main.workgroups = [2, 1, 1]
u.data = [1]
b.data = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
b.expect = [7, 6, 5, 4, 3, 2, 1, 0, 8, 9]
*/
layout(local_size_x = 8) in;
layout(binding = 0) buffer B { uint v[]; } b;
layout(binding = 1) uniform U { uint tiles; } u;
shared uint tile[8];
void main() { if (gl_WorkGroupID.x >= u.tiles) return; tile[gl_LocalInvocationIndex] = b.v[gl_GlobalInvocationID.x]; barrier(); b.v[gl_GlobalInvocationID.x] = tile[7 - gl_LocalInvocationIndex]; }
