// flags hlsl: --shader-model 6.10
// Direct3D takes a matrix in workgroup memory only if its offset and its stride are whole words.
enable subgroup_matrix, f16;

var<workgroup> tiles: array<array<f16, 128>, 2>;

@compute @workgroup_size(32)
fn main(@builtin(workgroup_id) group: vec3u) {
  let tile = subgroupMatrixLoad<subgroup_matrix_left<f16, 8, 8>, row_major>(&tiles[group.z], group.x, group.y);
  subgroupMatrixStore<col_major>(&tiles[1], 1, tile, 8);
}
