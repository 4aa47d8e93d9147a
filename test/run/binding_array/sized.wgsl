// flags: --enable sized_binding_array
// WebGPU's draft of binding arrays. An index past the end takes the last texture.
/* test
skip.glsl = "GLSL has no binding arrays"
textures.elements = [{ size = [1, 1], data = 3 }, { size = [1, 1], data = 5 }]
index.data = [9]
out.expect = [3, 5]
*/
@group(0) @binding(0) var textures: binding_array<texture_2d<u32>, 2>;
@group(0) @binding(1) var<uniform> index: u32;
@group(0) @binding(2) var<storage, read_write> out: vec2u;

@compute @workgroup_size(1)
fn main() {
  out = vec2(textureLoad(textures[0], vec2(0), 0).x, textureLoad(textures[index], vec2(0), 0).x);
}
