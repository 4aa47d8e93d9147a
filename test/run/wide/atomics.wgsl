// flags: --enable int64
// Every atomic builtin on 64 bits.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
skip.msl = "Metal's only 64-bit atomics are min and max"
sum.data = ["0lu"]
sum.expect = ["0x7fffffff8lu"]
cell.data = ["5li"]
cell.expect = ["-3li"]
seen.expect = [
  "5li", "-4294967291li", "1li", "-2li", "0x1000000ffli", "0x300000000li", "0x200000001li", "0li",
  "0x400000000li",
]
*/
@group(0) @binding(0) var<storage, read_write> sum: atomic<u64>;
@group(0) @binding(1) var<storage, read_write> cell: atomic<i64>;
@group(0) @binding(2) var<storage, read_write> seen: array<i64>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) i: u32) {
  atomicAdd(&sum, 0xffffffff);
  if i != 0 {
    return;
  }
  seen[0] = atomicSub(&cell, 0x100000000);
  seen[1] = atomicMax(&cell, 1);
  seen[2] = atomicMin(&cell, -2);
  seen[3] = atomicAnd(&cell, 0x1000000ff);
  seen[4] = atomicOr(&cell, 1) + 1;
  atomicStore(&cell, 0x300000000);
  seen[5] = atomicXor(&cell, 0x100000001);
  seen[6] = atomicExchange(&cell, 0x400000000);
  seen[7] = i64(atomicCompareExchangeWeak(&cell, 0, 9).exchanged);
  seen[8] = atomicLoad(&cell);
  while !atomicCompareExchangeWeak(&cell, 0x400000000, -3).exchanged {}
}
