// flags: --workaround workgroup-layout
// Flat workgroup memory starts as zeros, and holds vectors, matrices, structures and `bool`s, whole
// or in parts, directly or through a pointer.
/* test
out.expect = [
  [0.0, 1.0, 2.0, 0.0], [10.0, 11.0, 42.0, 1.0], [1.0, 2.0, 3.0, 9.0], [7.0, 1.0, 0.0, 1.0],
  [-3.0, 0.0, 2.0, 5.0],
]
*/
struct Cell { mass: f32, flags: vec2<bool>, marks: array<i32, 6> }
struct Tally { count: atomic<u32>, last: vec2f }

@group(0) @binding(0) var<storage, read_write> out: array<vec4f, 5>;
var<workgroup> corners: array<vec3f, 3>;
var<workgroup> turn: mat2x2f;
var<workgroup> cells: array<Cell, 2>;
var<workgroup> seen: array<array<bool, 2>, 2>;
var<workgroup> tally: Tally;

fn grow(corner: ptr<workgroup, vec3f>) { corner.z += 30; }

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) i: u32) {
  corners[i] = vec3f(0, 1, 2) + f32(i * 10);
  seen[i][1 - i] = true;
  atomicAdd(&tally.count, 1);
  if i == 1 {
    grow(&corners[i]);
    turn = mat2x2(1, 2, 3, 4);
    turn[i][i] = 9;
    cells[i] = Cell(7, vec2(true, false), array(0, 0, 0, 0, 0, -3));
    tally.last.y = 5;
  }
  let whole = workgroupUniformLoad(&turn);
  if i == 0 {
    let cell = cells[1];
    out[0] = vec4(corners[0], corners[2].y);
    out[1] = vec4(corners[1], f32(seen[0][1]));
    out[2] = vec4(whole[0], whole[1]);
    out[3] = vec4(cell.mass, vec2f(cell.flags), f32(seen[1][0] && !seen[1][1]));
    out[4] = vec4(f32(cell.marks[5]), cells[0].mass, f32(atomicLoad(&tally.count)), tally.last.y);
  }
}
