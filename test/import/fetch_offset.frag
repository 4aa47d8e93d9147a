#version 450
// A fetch adds its offset.
/* test
image = { size = [4, 1], data = "coordinates" }
color = { size = [1, 1], expect = [[2.0, 2.0, 2.0, 2.0]] }
*/
layout(binding = 0) uniform texture2D image;
layout(binding = 1) uniform sampler taps;
layout(location = 0) out vec4 color;
void main() { color = texelFetchOffset(sampler2D(image, taps), ivec2(gl_FragCoord.xy), 0, ivec2(2, 0)).xxxx; }
