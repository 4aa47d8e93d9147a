#version 450
// A combined sampler is split.
/* test
tex = { size = [4, 1], data = "coordinates" }
color = { size = [1, 1], expect = [[2, 10002, 20002, 30002]] }
*/
layout(binding = 0) uniform sampler2D tex;
layout(location = 0) out vec4 color;
void main() { color = texture(tex, vec2(0.6, 0.5)); }
