// Without `-Zpr`, DXC would transpose a constructor that initializes a `static` matrix.
/* test
index.data = [1]
out.expect = [3.0, 7.0, 11.0, 15.0]
*/
struct Pose { turn: mat2x2f }
@group(0) @binding(0) var<storage> index: u32;
@group(0) @binding(1) var<storage, read_write> out: vec4f;
var<private> alone = mat2x2f(1, 2, 3, 4);
var<private> listed = array(mat2x2f(), mat2x2f(5, 6, 7, 8));
var<private> member = Pose(mat2x2f(9, 10, 11, 12));
const TABLE = mat2x2f(13, 14, 15, 16);

@compute @workgroup_size(1) fn main() {
  out = vec4(alone[index].x, listed[index][index].x, member.turn[index].x, TABLE[index].x);
}
