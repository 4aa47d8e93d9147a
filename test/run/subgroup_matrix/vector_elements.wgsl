// Offsets and strides count elements, and a `vec3` has the stride of a `vec4`. A matrix goes by rows
// from a buffer of `vec3` to workgroup memory, and then by columns to a buffer of `vec2`.
/* test
skip.glsl = "GLSL has no subgroup matrices"
skip.dxil = "our DXIL has no subgroup matrices"
source.data = [
  [0.0, 0.0, 0.0, 0.0],
  [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0],
  [10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0],
  [20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0],
  [30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0],
  [40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0],
  [50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0],
  [60.0, 61.0, 62.0, 63.0, 64.0, 65.0, 66.0, 67.0],
  [70.0, 71.0, 72.0, 73.0, 74.0, 75.0, 76.0, 77.0],
]
transposed.expect = [
  [0.0, 10.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0],
  [1.0, 11.0, 21.0, 31.0, 41.0, 51.0, 61.0, 71.0],
  [2.0, 12.0, 22.0, 32.0, 42.0, 52.0, 62.0, 72.0],
  [3.0, 13.0, 23.0, 33.0, 43.0, 53.0, 63.0, 73.0],
  [4.0, 14.0, 24.0, 34.0, 44.0, 54.0, 64.0, 74.0],
  [5.0, 15.0, 25.0, 35.0, 45.0, 55.0, 65.0, 75.0],
  [6.0, 16.0, 26.0, 36.0, 46.0, 56.0, 66.0, 76.0],
  [7.0, 17.0, 27.0, 37.0, 47.0, 57.0, 67.0, 77.0],
]
third.expect = [10.0, 11.0, 12.0]
*/
enable subgroup_matrix;

alias Tile = subgroup_matrix_result<f32, 8, 8>;

@group(0) @binding(0) var<storage> source: array<vec3f>;
@group(0) @binding(1) var<storage, read_write> transposed: array<vec2f, 32>;
@group(0) @binding(2) var<storage, read_write> third: vec3f;
var<workgroup> staged: array<vec3f, 16>;

@compute @workgroup_size(32)
fn main() {
  subgroupMatrixStore<row_major>(&staged, 0, subgroupMatrixLoad<Tile, row_major>(&source, 1, 2), 2);
  workgroupBarrier();
  third = staged[2];
  subgroupMatrixStore<col_major>(&transposed, 0, subgroupMatrixLoad<Tile, row_major>(&staged, 0, 2), 4);
}
