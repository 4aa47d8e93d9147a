#version 450
// Two outputs share a location, and a block, a matrix and an array take several.
/* test
color = { size = [1, 1], expect = [[1, 2, 3, 4]] }
*/
layout(location = 0) flat out vec3 rgb;
layout(location = 0, component = 3) flat out float alpha;
layout(location = 1) out Rest { mat2 turn; float weights[2]; } rest;

void colour() { rgb = vec3(1, 2, 3); }

void main() {
  colour();
  alpha = 4.0;
  rest.turn = mat2(1);
  rest.weights = float[2](1.0, 2.0);
  gl_PointSize = 1.0;
  gl_Position = vec4(float(gl_VertexIndex & 1) * 4.0 - 1.0, float(gl_VertexIndex & 2) * 2.0 - 1.0, 0, 1);
}
