// flags hlsl: --shader-model 6.10
enable subgroup_matrix;
@group(0) @binding(0) var<storage, read_write> bytes: buffer;

@compute @workgroup_size(64)
fn main(@builtin(workgroup_id) group: vec3u) {
  let rows = bufferView<array<vec4f>>(&bytes, 256);
  let tile = subgroupMatrixLoad<subgroup_matrix_result<f32, 8, 8>, row_major>(rows, group.x, 2);
  subgroupMatrixStore<col_major>(bufferView<array<f32, 64>>(&bytes, 0), 0, tile, 8);
}
