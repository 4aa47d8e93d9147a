#version 450
// `continue` goes to the test of a `do`.
/* test
src.data = [4]
dst.expect = [4, 4]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std430) readonly buffer Src { int v[]; } src;
layout(binding = 1, std430) buffer Dst { int v[]; } dst;
void main() {
  int i = 0, s = 0;
  do { i++; if (i % 2 == 0) continue; s += i; } while (i < src.v[0]);
  dst.v[0] = i; dst.v[1] = s;
}
