#version 450
// Once inlined, the `return` leaves a `switch` and its loop at once.
/* test
src.data = [3, 1, 4]
dst.expect = [2]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std430) readonly buffer Src { int v[]; } src;
layout(binding = 1, std430) buffer Dst { int v[]; } dst;
int find(int x) { for (int i = 0; i < 3; i++) { switch (src.v[i]) { case 4: return i; default: break; } } return -1; }
void main() {
  dst.v[0] = find(1);
}
