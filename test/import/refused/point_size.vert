#version 450
// refused: `PointSize`
void main() { gl_PointSize = 2.0; gl_Position = vec4(0); }
