#version 450
// Y is kept, so a triangle over positive Y covers the top row, as it does in WGSL.
/* test
color.size = [1, 2]
color.expect = [[1, 2, 3, 4], [0, 0, 0, 0]]
*/
layout(location = 0) flat out vec4 tint;

void main() {
  tint = vec4(1, 2, 3, 4);
  gl_Position = vec4(float(gl_VertexIndex & 1) * 8.0 - 1.0, float(gl_VertexIndex & 2), 0.25, 1);
}
