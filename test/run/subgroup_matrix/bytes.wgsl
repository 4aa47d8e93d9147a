// Products of bytes, which are packed four to a word. Every byte of `left` is 0xfe: -2 if it is signed,
// and 254 if not. A scalar is clamped to a byte's range, so the right factors are -128 and 255 - 250.
/* test
skip.glsl = "GLSL has no subgroup matrices"
skip.dxil = "our DXIL has no subgroup matrices"
skip.msl = "Metal has no matrices of integers"
left.data = [
  [0xfefefefe, 0xfefefefe, 0xfefefefe, 0xfefefefe, 0xfefefefe, 0xfefefefe, 0xfefefefe, 0xfefefefe],
  [0xfefefefe, 0xfefefefe, 0xfefefefe, 0xfefefefe, 0xfefefefe, 0xfefefefe, 0xfefefefe, 0xfefefefe],
]
large.data = [1000]
signed.expect = [
  [6147, 6147, 6147, 6147, 6147, 6147, 6147, 6147],
  [6147, 6147, 6147, 6147, 6147, 6147, 6147, 6147],
  [6147, 6147, 6147, 6147, 6147, 6147, 6147, 6147],
  [6147, 6147, 6147, 6147, 6147, 6147, 6147, 6147],
  [6147, 6147, 6147, 6147, 6147, 6147, 6147, 6147],
  [6147, 6147, 6147, 6147, 6147, 6147, 6147, 6147],
  [6147, 6147, 6147, 6147, 6147, 6147, 6147, 6147],
  [6147, 6147, 6147, 6147, 6147, 6147, 6147, 6147],
]
unsigned.expect = [
  [10160, 10160, 10160, 10160, 10160, 10160, 10160, 10160],
  [10160, 10160, 10160, 10160, 10160, 10160, 10160, 10160],
  [10160, 10160, 10160, 10160, 10160, 10160, 10160, 10160],
  [10160, 10160, 10160, 10160, 10160, 10160, 10160, 10160],
  [10160, 10160, 10160, 10160, 10160, 10160, 10160, 10160],
  [10160, 10160, 10160, 10160, 10160, 10160, 10160, 10160],
  [10160, 10160, 10160, 10160, 10160, 10160, 10160, 10160],
  [10160, 10160, 10160, 10160, 10160, 10160, 10160, 10160],
]
*/
enable subgroup_matrix;

@group(0) @binding(0) var<storage> left: array<u32, 16>;
@group(0) @binding(1) var<storage> large: i32;
@group(0) @binding(2) var<storage, read_write> signed: array<i32, 64>;
@group(0) @binding(3) var<storage, read_write> unsigned: array<u32, 64>;

@compute @workgroup_size(32)
fn main() {
  let a = subgroupMatrixLoad<subgroup_matrix_left<i8, 8, 8>, row_major>(&left, 0, 2);
  let product = subgroupMatrixMultiply<i32>(a, subgroup_matrix_right<i8, 8, 8>(-large));
  subgroupMatrixStore<row_major>(&signed, 0, subgroupMatrixScalarMultiply(subgroupMatrixScalarAdd(product, 1), 3), 8);

  let b = subgroupMatrixLoad<subgroup_matrix_left<u8, 8, 8>, col_major>(&left, 0, 2);
  let five = subgroupMatrixScalarSubtract(subgroup_matrix_right<u8, 8, 8>(u32(large)), 250);
  subgroupMatrixStore<row_major>(&unsigned, 0, subgroupMatrixMultiply<u32>(b, five), 8);
}
