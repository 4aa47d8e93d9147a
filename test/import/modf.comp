#version 450
// `modf` has two results.
/* test
src.data = [11]
dst.expect = [2, 3]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std430) readonly buffer Src { int v[]; } src;
layout(binding = 1, std430) buffer Dst { int v[]; } dst;
void main() {
  float whole; float part = modf(float(src.v[0]) / 4.0, whole);
  dst.v[0] = int(whole); dst.v[1] = int(part * 4.0);
}
