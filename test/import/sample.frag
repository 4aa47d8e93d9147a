#version 450
// Samples in control flow that WGSL calls non-uniform. Row 0 is the top one.
/* test
image = { size = [2, 2], data = "coordinates" }
color.size = [2, 2]
color.expect = [[0, 0.5, 0.5, 1], [1, 1.5, 0.5, 1], [10, 0.5, 1.5, 1], [11, 1.5, 1.5, 1]]
*/
layout(binding = 0) uniform texture2D image;
layout(binding = 1) uniform sampler nearest;
layout(location = 0) out vec4 color;

void main() {
  color = vec4(-1);
  if (gl_FragCoord.x > 0.0) {
    color = vec4(texture(sampler2D(image, nearest), gl_FragCoord.xy / 2.0).r, gl_FragCoord.xy, 1);
  }
}
