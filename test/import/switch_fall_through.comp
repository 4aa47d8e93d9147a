#version 450
// Cases fall through.
/* test
src.data = [1]
dst.expect = [110]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std430) readonly buffer Src { int v[]; } src;
layout(binding = 1, std430) buffer Dst { int v[]; } dst;
void main() {
  int s = 0;
  switch (src.v[0]) { case 0: s += 1; case 1: s += 10; default: s += 100; break; case 5: s += 1000; }
  dst.v[0] = s;
}
