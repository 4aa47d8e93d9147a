// flags glsl: --glsl-version 420
requires texel_buffers;
@group(0) @binding(0) var colors: texel_buffer<rgba8unorm, read>;
@group(0) @binding(1) var counts: texel_buffer<r32uint, read_write>;
@group(0) @binding(2) var offsets: texel_buffer<rgba32sint, read_write>;

fn last(texels: texel_buffer<rgba8unorm, read>) -> vec4f {
  return textureLoad(texels, textureDimensions(texels) - 1);
}

@compute @workgroup_size(8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  textureStore(counts, id.x, textureLoad(counts, id.x) + textureDimensions(counts));
  textureStore(offsets, i32(id.y), vec4i(last(colors) * 255));
}
