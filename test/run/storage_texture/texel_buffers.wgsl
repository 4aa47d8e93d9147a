// flags: --enable texel_buffers
// Texels convert as their formats say. A load out of bounds takes the last texel, and a store does nothing.
/* test
indices.data = [1, 3, -1, 1000]
bytes = { size = [3], data = [[0, 0, 0, 0], [255, 0, 255, 0], [0, 255, 0, 255]] }
numbers = { size = [3], data = [5, -6, 7], expect = [5, -12, 7] }
out.expect = [[1.0, 0.0, 1.0, 0.0], [0.0, 1.0, 0.0, 1.0], [3.0, 3.0, -12.0, 1.0]]
*/
requires texel_buffers;

@group(0) @binding(0) var<storage> indices: vec4i;
@group(0) @binding(1) var bytes: texel_buffer<rgba8unorm, read>;
@group(0) @binding(2) var numbers: texel_buffer<r32sint, read_write>;
@group(0) @binding(3) var<storage, read_write> out: array<vec4f, 3>;

fn twice(texels: texel_buffer<r32sint, read_write>, index: i32) {
  textureStore(texels, index, 2 * textureLoad(texels, index));
}

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < 4; i++) {
    twice(numbers, indices[i]);
  }
  textureBarrier();
  out[0] = textureLoad(bytes, indices.x);
  out[1] = textureLoad(bytes, u32(indices.w));
  let sizes = vec2(textureDimensions(bytes), textureDimensions(numbers));
  out[2] = vec4(vec2f(sizes), vec2f(textureLoad(numbers, 1).xw));
}
