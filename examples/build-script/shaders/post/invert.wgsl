@group(0) @binding(0) var before: texture_2d<f32>;
@group(0) @binding(1) var after: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(8, 8)
fn invert(@builtin(global_invocation_id) id: vec3u) {
  let texel = textureLoad(before, id.xy, 0);
  textureStore(after, id.xy, vec4(1 - texel.rgb, texel.a));
}
