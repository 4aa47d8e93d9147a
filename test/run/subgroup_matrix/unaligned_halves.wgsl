// An unaligned matrix may lie among numbers of another size. Halves are transposed into words, and
// transposed again into vectors of three, whose padding they cover. Floats are transposed into pairs
// of halves. The counts are of the numbers that have arrived where they belong.
/* test
skip.glsl = "GLSL has no subgroup matrices"
skip.dxil = "our DXIL has no subgroup matrices"
counts.expect = [64, 48, 64]
padded.data = [
  [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
]
*/
enable subgroup_matrix, f16;

alias Halves = subgroup_matrix_left<f16, 8, 8>;
alias Floats = subgroup_matrix_result<f32, 8, 8>;

@group(0) @binding(0) var<storage, read_write> counts: vec3u;
@group(0) @binding(1) var<storage, read_write> padded: array<vec3h, 18>;
var<workgroup> halves: array<f16, 80>;
var<workgroup> words: array<u32, 64>;
var<workgroup> floats: array<f32, 80>;
var<workgroup> pairs: array<vec2h, 80>;

@compute @workgroup_size(32)
fn main(@builtin(local_invocation_index) lane: u32) {
  for (var i = lane; i < 80; i += 32) {
    halves[i] = f16(i);
    floats[i] = f32(i) + 0.1;
  }
  workgroupBarrier();
  subgroupMatrixStore<col_major>(&words, 1, subgroupMatrixLoad<Halves, row_major>(&halves, 1, 9), 5);
  subgroupMatrixStore<col_major>(&pairs, 1, subgroupMatrixLoad<Floats, row_major>(&floats, 1, 9), 9);
  workgroupBarrier();
  subgroupMatrixStore<col_major>(&padded, 1, subgroupMatrixLoad<Halves, row_major>(&words, 1, 5), 2);
  let transposed = subgroupMatrixLoad<Floats, row_major>(&pairs, 1, 9);
  workgroupBarrier();
  subgroupMatrixStore<col_major>(&floats, 0, transposed, 8);
  workgroupBarrier();
  storageBarrier();
  if lane == 0 {
    var count = vec3u();
    for (var i = 0u; i < 64; i++) {
      let row = i / 8;
      let column = i % 8;
      let number = 1 + row * 9 + column;
      count.x += u32(bitcast<vec2h>(words[1 + column * 5 + row / 2])[row % 2] == f16(number));
      count.y += u32(i % 4 < 3 && padded[1 + i / 4][i % 4] == f16(number));
      count.z += u32(floats[i] == f32(number) + 0.1);
    }
    counts = count;
  }
}
