// flags: --enable float32_atomics
// flags msl: --msl-version 3.0
// Sixteen invocations add and subtract together. Every sum on the way is exact.
/* test
cells = { data = [1.0, 100.0, 2.5, 0.0], expect = [61.0, 96.0, -1.5, 2.5] }
*/
@group(0) @binding(0) var<storage, read_write> cells: array<atomic<f32>, 4>;

@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) index: u32) {
  atomicAdd(&cells[0], f32(index) / 2);
  atomicSub(&cells[1], 0.25);
  if index == 0 {
    let old = atomicExchange(&cells[2], atomicLoad(&cells[2]) - 4);
    atomicStore(&cells[3], old);
  }
}
