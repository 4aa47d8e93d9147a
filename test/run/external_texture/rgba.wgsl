// One plane of 4 by 2, cropped to its right half and mirrored. Coordinates stay within the crop.
/* test
video.planes = [{ size = [4, 2], data = "coordinates" }]
video.parameters = [
  [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], # yuv_to_rgb
  [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], # gamut
  [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], # transfer functions
  [[-0.5, 0.0, 1.0, 0], [0.0, 1.0, 0.0, 0]], # sample_transform
  [[-1.0, 0.0, 3.0, 0], [0.0, 1.0, 0.0, 0]], # load_transform
  [[0.625, 0.25, 0.875, 0.75], [0.625, 0.25, 0.875, 0.75]], # bounds
  [2, 2, 1, 0], # size, plane_count, converts_color
]
linear.linear = true
out.expect = [[2, 2, 3, 12], [13, 10013, 20013, 30013], [3, 12, 15, 2], [13, 3, 2, 3]]
*/
@group(0) @binding(0) var<storage, read_write> out: array<vec4u>;
@group(0) @binding(1) var video: texture_external;
@group(0) @binding(2) var linear: sampler;

fn red_at(source: texture_external, point: vec2f) -> f32 {
  return textureSampleBaseClampToEdge(source, linear, point).r;
}

@compute @workgroup_size(1)
fn main() {
  let beyond = arrayLength(&out);
  let loads = vec2(textureLoad(video, vec2i(0, 0)).r, textureLoad(video, vec2(beyond)).r);
  out[0] = vec4(textureDimensions(video), vec2u(loads));
  out[1] = vec4u(textureLoad(video, vec2u(0, 1)));
  out[2] = vec4u(vec4(
    red_at(video, vec2(0, 0)),
    red_at(video, vec2(1, 1)),
    red_at(video, vec2(0.5, 0.5)) * 2,
    red_at(video, vec2(5, -5)),
  ));
  let before = -i32(beyond);
  out[3] = vec4u(vec4(
    textureLoad(video, vec2(before, 1)).r,
    textureLoad(video, vec2(0, before)).r,
    textureLoad(video, vec2(1, -1)).r,
    textureLoad(video, vec2(-2147483648)).r,
  ));
}
