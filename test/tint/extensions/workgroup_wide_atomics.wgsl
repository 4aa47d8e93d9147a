// flags: --enable int64
// flags hlsl: --shader-model 6.6
// flags glsl: --glsl-version 450
@group(0) @binding(0) var<storage, read_write> out: u64;
var<workgroup> nearest: atomic<u64>;
var<workgroup> balances: array<atomic<i64>, 2>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) index: u32) {
  atomicMax(&nearest, u64(index) << 40);
  let before = atomicSub(&balances[index & 1], 3);
  let swap = atomicCompareExchangeWeak(&balances[0], before, 0);
  out = workgroupUniformLoad(&nearest) + u64(swap.old_value);
}
