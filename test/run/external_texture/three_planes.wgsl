// flags: --external-textures wgpu
// Y, U and V are in planes of three sizes, and the picture is mirrored. A size of 0 means Y's.
// The first load is of YUV (4, 6, 7), so RGB (11, -2, 1). That decodes to (36, -1, 0.5), which the
// gamut makes (-1, 36, 0.5), and encodes to (-4, 16, 2).
// The second is of YUV (3, 5, 2), so RGB (5, -2, 1), then (9, -1, 0.5), and at last (-4, 7, 2).
/* test
video.planes = [
  { size = [4, 2], format = "r32float", data = [[1, 2, 3, 4], [3, 0, 0, 0]] },
  { size = [2, 1], format = "r32float", data = [5, 6] },
  { size = [2, 2], format = "r32float", data = [[8, 7], [2, 9]] },
]
video.parameters = [
  [[1.0, 1.0, 0.0, 0.0], [0.0, -1.0, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0], [0.0, 0.0, 1.0, 9.0]],
  [[0.0, 1.0, 0.0, 0], [1.0, 0.0, 0.0, 0], [0.0, 0.0, 1.0, 0]], # gamut
  [2.0, 1.0, 2.0, 2.0], # source: x / 2 below 2, then the square of (x + 1) / 2
  [3.0, 1.0, 2.0, 4.0], # destination: 4x below 1, then 3 sqrt(x) - 2
  [[1.0, 0.0], [0.0, 1.0], [0.0, 0.0]], # sample transform
  [[-1.0, 0.0], [0.0, 1.0], [3.0, 0.0]], # load transform
  [0, 0, 3, 0], # size, plane_count
]
out.expect = [[-4.0, 16.0, 2.0, 1.0], [-4.0, 7.0, 2.0, 1.0], [4.0, 2.0, 0.0, 0.0]]
*/
@group(0) @binding(0) var<storage, read_write> out: array<vec4f>;
@group(0) @binding(1) var video: texture_external;

@compute @workgroup_size(1)
fn main() {
  out[0] = round(textureLoad(video, vec2(0, 0)));
  out[1] = round(textureLoad(video, vec2(arrayLength(&out) * 100)));
  out[2] = vec4(vec2f(textureDimensions(video)), 0, 0);
}
