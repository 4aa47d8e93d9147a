// Bytes that share a word belong to different invocations. Each byte of the source is its own offset,
// plus 128. The matrix starts at the second word, has a stride of three, and is stored transposed.
/* test
skip.glsl = "GLSL has no subgroup matrices"
skip.dxil = "our DXIL has no subgroup matrices"
skip.msl = "Metal has no matrices of integers"
source.data = [
  [0x83828180, 0x87868584, 0x8b8a8988, 0x8f8e8d8c, 0x93929190, 0x97969594],
  [0x9b9a9998, 0x9f9e9d9c, 0xa3a2a1a0, 0xa7a6a5a4, 0xabaaa9a8, 0xafaeadac],
  [0xb3b2b1b0, 0xb7b6b5b4, 0xbbbab9b8, 0xbfbebdbc, 0xc3c2c1c0, 0xc7c6c5c4],
  [0xcbcac9c8, 0xcfcecdcc, 0xd3d2d1d0, 0xd7d6d5d4, 0xdbdad9d8, 0xdfdedddc],
]
out.expect = [
  ["_", 0xa89c9084, 0xd8ccc0b4, "_", 0xa99d9185, 0xd9cdc1b5],
  ["_", 0xaa9e9286, 0xdacec2b6, "_", 0xab9f9387, 0xdbcfc3b7],
  ["_", 0xaca09488, 0xdcd0c4b8, "_", 0xada19589, 0xddd1c5b9],
  ["_", 0xaea2968a, 0xded2c6ba, "_", 0xafa3978b, 0xdfd3c7bb],
]
*/
enable subgroup_matrix;

@group(0) @binding(0) var<storage> source: array<u32, 24>;
@group(0) @binding(1) var<storage, read_write> out: array<i32, 24>;

@compute @workgroup_size(8)
fn main() {
  let tile = subgroupMatrixLoad<subgroup_matrix_left<i8, 8, 8>, row_major>(&source, 1, 3);
  subgroupMatrixStore<col_major>(&out, 1, tile, 3);
}
