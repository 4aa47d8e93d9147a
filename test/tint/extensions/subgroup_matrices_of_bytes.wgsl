// flags hlsl: --shader-model 6.10
enable chromium_experimental_subgroup_matrix;
@group(0) @binding(0) var<storage, read_write> words: array<i32, 256>;
@group(0) @binding(1) var<uniform> bias: i32;

@compute @workgroup_size(64)
fn main() {
  let left = subgroupMatrixLoad<subgroup_matrix_left<i8, 16, 8>, row_major>(&words, 0, 4);
  // The older form counts bytes.
  let right = subgroupMatrixLoad<subgroup_matrix_right<i8, 8, 16>>(&words, 128, true, 16);
  let product = subgroupMatrixMultiply<i32>(subgroupMatrixScalarAdd(left, bias), right);
  subgroupMatrixStore(&words, 64, product, false, 8);
  subgroupMatrixStore<row_major>(&words, 128, subgroup_matrix_left<u8, 16, 8>(300), 4);
}
