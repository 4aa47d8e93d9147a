#version 450
// A compound assignment evaluates its index once.
/* test
src.data = [0]
dst.expect = [15, 20, 1]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std430) readonly buffer Src { int v[]; } src;
layout(binding = 1, std430) buffer Dst { int v[]; } dst;
void main() {
  int a[2] = int[2](10, 20); int i = src.v[0];
  a[i++] += 5; dst.v[0] = a[0]; dst.v[1] = a[1]; dst.v[2] = i;
}
