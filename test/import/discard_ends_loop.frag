#version 450
// After `discard`, WGSL goes on. Here that would never end.
/* test
color = { size = [2, 1], expect = [[0, 0, 0, 0], [3, 3, 3, 3]] }
*/
layout(location = 0) out vec4 color;

void require(bool holds) { if (!holds) discard; }

void main() {
  float stride = floor(gl_FragCoord.x), x = 0.0;
  require(stride > 0.0);
  while (x < 3.0) x += stride;
  color = vec4(x);
}
