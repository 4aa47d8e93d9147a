// flags hlsl: --shader-model 6.10
// A matrix of bytes that does not start at a word, or whose lines do not, moves a byte at a time.
enable subgroup_matrix, f16;

@group(0) @binding(0) var<storage, read_write> halves: array<f16>;

@compute @workgroup_size(32)
fn main(@builtin(workgroup_id) group: vec3u) {
  let bytes = subgroupMatrixLoad<subgroup_matrix_left<i8, 8, 8>, row_major>(&halves, group.x, 4);
  subgroupMatrixStore<col_major>(&halves, 64, bytes, 5);
}
