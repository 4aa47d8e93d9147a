// A store is checked against the size of its own texture.
/* test
skip.glsl = "GLSL has no binding arrays"
skip.glsl-es = "GLSL has no binding arrays"
images.elements = [
  { size = [1, 1], data = 0, expect = [0] }, { size = [2, 1], data = 0, expect = [0, 6] },
]
*/
enable wgpu_binding_array;

@group(0) @binding(0) var images: binding_array<texture_storage_2d<r32uint, write>, 2>;

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) i: u32) {
  textureStore(images[i], vec2(1, 0), vec4(5 + i));
}
