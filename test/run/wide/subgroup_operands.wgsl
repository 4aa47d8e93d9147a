// flags: --enable int64,float64
// Subgroup operations keep all 64 bits. Four invocations fit in a subgroup of any size.
/* test
skip.msl = "Metal's SIMD-groups have no 64-bit operands"
skip.glsl-es = "ES has no 64-bit numbers"
out.expect = ["0x3fffffffclu", "-12884901888li", "4.000000059604645lf", "0x100000001lu"]
*/
enable subgroups;

struct Results { sum: u64, least: i64, total: f64, beside: u64 }

@group(0) @binding(0) var<storage, read_write> out: Results;

@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
  let results = Results(
    subgroupAdd(0xfffffffflu),
    subgroupMin(-(i64(lane) << 32)),
    subgroupAdd(1.0lf + 0x1p-26lf),
    subgroupShuffleXor(u64(lane) * 0x100000001lu, 1),
  );
  if lane == 0 {
    out = results;
  }
}
