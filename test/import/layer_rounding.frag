#version 450
// A layer is rounded to the nearest.
/* test
image = { size = [1, 1, 3], data = "coordinates" }
color = { size = [1, 1], expect = [[100.0, 100.0, 100.0, 100.0]] }
*/
layout(binding = 0) uniform texture2DArray image;
layout(binding = 1) uniform sampler taps;
layout(location = 0) out vec4 color;
void main() { color = texture(sampler2DArray(image, taps), vec3(0.5, 0.5, gl_FragCoord.x + 0.4)).xxxx; }
