#version 450
// Projection, offsets, gathers and comparisons, through a function that takes combined samplers.
/* test
image = { size = [4, 4], levels = 2, data = "coordinates" }
depths = { size = [2, 1], data = [0.25, 0.75] }
color = { size = [2, 1], expect = [[12, 23, 1001, 10032], [10, 2, 21, 33]] }
*/
layout(binding = 0) uniform sampler2D image;
layout(binding = 3) uniform sampler2DShadow depths;
layout(location = 0) out vec4 color;

float lit(sampler2DShadow map, float x) { return textureProj(map, vec4(x, 1, 1, 2)); }
float red(sampler2D map, vec3 at) { return textureProj(map, at).r; }

void main() {
  vec2 at = vec2(0.625, 0.375);
  const ivec2 offsets[4] = ivec2[4](ivec2(-1, 0), ivec2(1, -1), ivec2(0, 1), ivec2(2, 2));
  vec4 first = vec4(
    red(image, vec3(at, 1) * 3.0) * (lit(depths, 1.5) - lit(depths, 0.5)),
    textureOffset(image, at, ivec2(1, 1)).r,
    textureLod(image, at, 1.0).r,
    textureGather(image, vec2(0.75), 1).x);
  color = gl_FragCoord.x < 1.0 ? first : textureGatherOffsets(image, vec2(0.5), offsets);
}
