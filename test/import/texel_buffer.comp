#version 450
// One texel buffer is read, and one that is only written gets its texels and its size.
/* test
source = { size = [2], data = [5, -6] }
copy = { size = [3], expect = [-6, 5, 2] }
*/
layout(local_size_x = 1) in;
layout(binding = 0, r32i) readonly uniform iimageBuffer source;
layout(binding = 1, r32i) writeonly uniform iimageBuffer copy;

void main() {
  for (int i = 0; i < 2; i++) imageStore(copy, i, imageLoad(source, 1 - i));
  imageStore(copy, 2, ivec4(imageSize(source)));
}
