// flags: --external-textures wgpu
// Two planes, cropped to their right half and turned by a right angle. Filtering stays half a texel
// of each plane inside the crop, where Y has two columns and UV one. Colours pass unchanged.
/* test
video.planes = [
  { size = [4, 2], format = "r32float", data = [[90, 90, 2, 4], [90, 90, 6, 8]] },
  { size = [2, 1], format = "rg32float", data = [[90, 90], [20, 30]] },
]
video.parameters = [
  [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0]],
  [[1.0, 0.0, 0.0, 0], [0.0, 1.0, 0.0, 0], [0.0, 0.0, 1.0, 0]], # gamut
  [[1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0]], # transfer functions
  [[0.0, 1.0], [-0.5, 0.0], [1.0, 0.0]], # sample transform
  [[0.0, 1.0], [-1.0, 0.0], [3.0, 0.0]], # load transform
  [2, 2, 2, 0], # size, plane_count
]
linear.linear = true
out.expect = [
  [4.0, 20.0, 30.0, 1.0], [6.0, 20.0, 30.0, 1.0], [5.0, 20.0, 30.0, 1.0], [8.0, 20.0, 30.0, 1.0],
  [2.0, 2.0, 0.0, 0.0],
]
*/
@group(0) @binding(0) var<storage, read_write> out: array<vec4f>;
@group(0) @binding(1) var video: texture_external;
@group(0) @binding(2) var linear: sampler;

@compute @workgroup_size(1)
fn main() {
  out[0] = round(textureSampleBaseClampToEdge(video, linear, vec2(0, 0)));
  out[1] = round(textureSampleBaseClampToEdge(video, linear, vec2(3, 3)));
  out[2] = round(textureSampleBaseClampToEdge(video, linear, vec2(0.5, 0.5)));
  out[3] = round(textureLoad(video, vec2(1, 0)));
  out[4] = vec4(vec2f(textureDimensions(video)), 0, 0);
}
