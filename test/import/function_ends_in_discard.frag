#version 450
// A function with a result may end in `discard`.
/* test
color = { size = [1, 1], expect = [[1.0, 1.0, 1.0, 1.0]] }
*/
layout(location = 0) out vec4 color;
float coverage(float x) { if (x < 5.0) return 1.0; discard; }
void main() { color = vec4(coverage(gl_FragCoord.x)); }
