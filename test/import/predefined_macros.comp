#version 450
// The preprocessor knows that it is for Vulkan.
/* test
src.data = [2]
dst.expect = [2]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std430) readonly buffer Src { int v[]; } src;
layout(binding = 1, std430) buffer Dst { int v[]; } dst;
void main() {
#ifdef VULKAN
  dst.v[0] = src.v[0];
#else
  dst.v[0] = -src.v[0];
#endif
}
