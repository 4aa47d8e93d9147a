// Unsized arrays, whose counts come from the host, with a varying and a uniform index.
/* test
skip.glsl = "GLSL has no binding arrays"
skip.glsl-es = "GLSL has no binding arrays"
images.elements = [{ size = [2, 1], data = "coordinates" }, { size = [4, 1], data = "coordinates" }]
samplers.elements = [{ repeat = false }, { repeat = true }]
chosen.data = [7]
out.expect = [[1.0, 1.0], [0.0, 1.0], [3.0, 1.0], [1.0, 1.0]]
*/
enable wgpu_binding_array;

@group(0) @binding(0) var<storage, read_write> out: array<vec2f, 4>;
@group(0) @binding(1) var<uniform> chosen: u32;
@group(1) @binding(0) var images: binding_array<texture_2d<f32>>;
@group(2) @binding(0) var samplers: binding_array<sampler>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  let beyond = vec2(1.375, 0.5);
  out[i].x = textureSampleLevel(images[i / 2], samplers[i % 2], beyond, 0).r;
  out[i].y = textureSampleLevel(images[chosen], samplers[5], beyond, 0).r;
}
