#version 450
// The size of an array texture includes its layers.
/* test
image = { size = [4, 2, 3], data = "coordinates" }
color = { size = [1, 1], expect = [[4.0, 2.0, 3.0, 1.0]] }
*/
layout(binding = 0) uniform texture2DArray image;
layout(binding = 1) uniform sampler taps;
layout(location = 0) out vec4 color;
void main() { color = vec4(textureSize(sampler2DArray(image, taps), 0), 1); }
