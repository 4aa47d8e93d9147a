// flags: --enable texture_atomics,int64
// flags hlsl: --shader-model 6.6
// flags msl: --msl-version 3.1
// flags glsl: --glsl-version 450
@group(0) @binding(0) var counts: texture_storage_2d<r32sint, atomic>;
@group(0) @binding(1) var nearest: texture_storage_2d<r64uint, atomic>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  textureAtomicMin(counts, id.xy, -1);
  textureAtomicMax(nearest, id.xy, u64(id.z) << 32);
}
