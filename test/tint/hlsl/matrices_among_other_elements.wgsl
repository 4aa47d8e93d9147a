// flags hlsl: --shader-model 6.10
// Direct3D takes a matrix in workgroup memory only among its own scalars, or among words.
enable subgroup_matrix, f16;

alias Halves = subgroup_matrix_left<f16, 8, 8>;
alias Floats = subgroup_matrix_result<f32, 8, 8>;
struct Tiles { count: u32, halves: array<f16, 64> }

@group(0) @binding(0) var<storage, read_write> out: array<f16>;
var<workgroup> floats: array<f32, 64>;
var<workgroup> triples: array<vec3f, 16>;
var<workgroup> words: array<vec2i, 32>;
var<workgroup> tiles: array<Tiles, 2>;

@compute @workgroup_size(32)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  floats[lane] = f32(lane);
  triples[lane / 2].y = 1;
  workgroupBarrier();
  subgroupMatrixStore<row_major>(&words, 0, subgroupMatrixLoad<Floats, col_major>(&triples, 0, 2), 4);
  subgroupMatrixStore<row_major>(&tiles[group.x].halves, 0, subgroupMatrixLoad<Halves, row_major>(&floats, 4, 4), 8);
  workgroupBarrier();
  _ = subgroupMatrixLoad<Floats, row_major>(&words, 0, 4);
  subgroupMatrixStore<col_major>(&out, group.y, subgroupMatrixLoad<Halves, row_major>(&tiles[1].halves, 0, 8), 9);
}
