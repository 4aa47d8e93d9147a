#version 450
// `&&` and `||` skip their right side.
/* test
src.data = [0, 1]
dst.expect = [0, 0, 0, 1]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std430) readonly buffer Src { int v[]; } src;
layout(binding = 1, std430) buffer Dst { int v[]; } dst;
int calls = 0;
bool touch() { calls++; return true; }
void main() {
  bool a = src.v[0] != 0 && touch();
  dst.v[0] = int(a); dst.v[1] = calls;
  bool b = src.v[1] != 0 || touch();
  dst.v[2] = calls; dst.v[3] = int(b);
}
