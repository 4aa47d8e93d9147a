#version 460
#extension GL_EXT_multiview : require
// Each of two views is drawn three times, and keeps the last.
/* test
paint.draws = 3
color = { size = [1, 1, 2], expect = [[0.0, 2.0, 0.0, 1.0], [1.0, 2.0, 0.0, 1.0]] }
*/
layout(location = 0) out vec4 tint;

void main() {
  gl_Position = vec4(float(gl_VertexIndex & 1) * 4.0 - 1.0, float(gl_VertexIndex & 2) * 2.0 - 1.0, 0.0, 1.0);
  tint = vec4(gl_ViewIndex, gl_DrawID, 0.0, 1.0);
}
