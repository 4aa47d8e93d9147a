// flags: --enable float32_atomics
// flags msl: --msl-version 3.0
struct Sums { total: atomic<f32>, bins: array<atomic<f32>> }
@group(0) @binding(0) var<storage, read_write> sums: Sums;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) index: u32) {
  let before = atomicAdd(&sums.total, 1.5);
  atomicSub(&sums.bins[index], before);
  atomicStore(&sums.bins[0], atomicExchange(&sums.bins[1], atomicLoad(&sums.total)));
}
