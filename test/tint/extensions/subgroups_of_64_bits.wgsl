// flags: --enable int64,float64
// flags glsl: --glsl-version 450
enable subgroups;
struct Values { whole: vec2<u64>, real: f64 }
@group(0) @binding(0) var<storage, read_write> values: array<Values, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) index: u32) {
  let own = values[index];
  values[index] = Values(subgroupAdd(own.whole) ^ subgroupOr(own.whole), subgroupShuffleXor(own.real, 1));
}
