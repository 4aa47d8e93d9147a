#version 450
// No const-expression of WGSL is infinite.
/* test
src.data = [3]
dst.expect = [3]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std430) readonly buffer Src { int v[]; } src;
layout(binding = 1, std430) buffer Dst { int v[]; } dst;
void main() {
  float nearest = uintBitsToFloat(0x7f800000u);
  nearest = min(nearest, float(src.v[0]));
  dst.v[0] = int(nearest);
}
