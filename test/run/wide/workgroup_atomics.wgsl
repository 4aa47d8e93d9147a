// flags: --enable int64
// 64-bit atomics in workgroup memory start at zero, carry between their words, and know their sign.
/* test
skip.msl = "Metal has 64-bit atomics only in buffers"
skip.glsl-es = "ES has no 64-bit numbers"
out.expect = ["0xffffffff0lu", "-64424509440li", "0xf00000000lu"]
*/
struct Results { sum: u64, least: i64, most: u64 }

@group(0) @binding(0) var<storage, read_write> out: Results;
var<workgroup> sum: atomic<u64>;
var<workgroup> least: atomic<i64>;
var<workgroup> most: array<atomic<u64>, 2>;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) index: u32) {
  atomicAdd(&sum, 0xfffffffflu);
  atomicMin(&least, -(i64(index) << 32));
  atomicMax(&most[index % 2], u64(index) << 32);
  let total = workgroupUniformLoad(&sum);
  if index == 0 {
    out = Results(total, atomicLoad(&least), atomicLoad(&most[1]));
  }
}
