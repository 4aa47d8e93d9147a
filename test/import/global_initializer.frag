#version 450
// A global may start with a value that is not constant.
/* test
frame.data = [0.25, 0.0, 0.0, 0.0]
color = { size = [1, 1], expect = [[0.5, 0.5, 0.5, 0.5]] }
*/
layout(binding = 0) uniform Frame { vec4 clock; } frame;
layout(location = 0) out vec4 color;
float phase = frame.clock.x * 2.0;
void main() { color = vec4(phase); }
