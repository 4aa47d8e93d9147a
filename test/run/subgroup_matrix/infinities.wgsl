// Sums and scalar operations work on each component alone, so an infinity stays where it is. With no
// stride, every row is the same. The start of each result's second row is shown.
/* test
skip.glsl = "GLSL has no subgroup matrices"
skip.dxil = "our DXIL has no subgroup matrices"
row.data = [1.0, inf, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
shown.expect = [[2.0, inf, 4.0, 5.0], [0.0, -inf, -2.0, -3.0], [3.0, inf, 9.0, 12.0], [inf, inf, inf, inf]]
*/
enable wgpu_cooperative_matrix, subgroup_matrix;

alias Tile = coop_mat8x8<f32, C>;

@group(0) @binding(0) var<storage> row: array<f32, 16>;
@group(0) @binding(1) var<storage, read_write> shown: array<array<f32, 4>, 4>;
var<workgroup> results: array<array<f32, 64>, 4>;

@compute @workgroup_size(32)
fn main(@builtin(local_invocation_index) lane: u32) {
  let tile = coopLoadT<Tile>(&row[0], 0);
  let ones = coopLoadT<Tile>(&row[8], 0);
  coopStoreT(ones + tile, &results[0][0], 8);
  coopStoreT(ones - tile, &results[1][0], 8);
  coopStoreT(tile * 3.0f, &results[2][0], 8);
  coopStoreT(subgroupMatrixScalarAdd(ones, row[1]), &results[3][0], 8);
  workgroupBarrier();
  if lane < 16 {
    shown[lane / 4][lane % 4] = results[lane / 4][8 + lane % 4];
  }
}
