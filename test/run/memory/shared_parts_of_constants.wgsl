// A long part that constants and initializers share is named once.
/* test
at.data = [1]
out.expect = [4, 9, 4, 5, 4]
*/
const pair = array(vec2u(1, 2), vec2u(3, 4));
const row = array(pair, pair, pair, pair, pair, pair, pair, pair);
const grid = array(row, row);
struct Tagged { cells: array<array<vec2u, 2>, 8>, tag: u32 }
var<private> first = row;
var<private> second = row;
@group(0) @binding(0) var<storage> at: u32;
@group(0) @binding(1) var<storage, read_write> out: array<u32, 5>;

@compute @workgroup_size(1) fn main() {
  first[at][at].y = 9;
  var tagged = Tagged(row, 5);
  out = array(grid[at][at][at].y, first[at][at].y, second[at][at].y, tagged.tag, tagged.cells[at][at].y);
}
