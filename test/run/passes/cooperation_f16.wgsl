// Inputs that do not fill a 32-bit word reach `cooperate` unchanged.
/* test
passed.data = [0]
passed.expect = [64]
*/
enable f16, subgroups, wgslc_saturated_cooperation;

@group(0) @binding(0) var<storage, read_write> passed: atomic<u32>;

fn one(key: f16, own: f32) -> f32 { return subgroupMax(f32(key)) + own; }
fn no_one(key: f16, own: f32) -> f32 { return -1; }
fn three(key: vec3h, own: f32) -> f32 { return subgroupMax(f32(key.x + key.z)) + own; }
fn no_three(key: vec3h, own: f32) -> f32 { return -1; }

@compute @workgroup_size(64) fn main(@builtin(local_invocation_index) index: u32) {
  let key = f16(index % 3);
  let scalar = saturatedCooperation(one, no_one, key, 0.5);
  let vector = saturatedCooperation(three, no_three, vec3(1, 2, key), 0.25);
  atomicAdd(&passed, u32(scalar == f32(key) + 0.5 && vector == f32(key) + 1.25));
}
