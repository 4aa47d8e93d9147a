#version 450
// The count of an unsigned integer's bits is signed.
/* test
src.data = [-16]
dst.expect = [28]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std430) readonly buffer Src { int v[]; } src;
layout(binding = 1, std430) buffer Dst { int v[]; } dst;
void main() {
  dst.v[0] = bitCount(uint(src.v[0]));
}
