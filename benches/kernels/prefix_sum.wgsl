// An exclusive scan of each block, by a sweep up a tree and a sweep down it.
/* bench
workgroups = [256]
values.floats = 131072
scanned.floats = 131072
totals.floats = 256
*/
@group(0) @binding(0) var<storage> values: array<f32>;
@group(0) @binding(1) var<storage, read_write> scanned: array<f32>;
@group(0) @binding(2) var<storage, read_write> totals: array<f32>;

const WIDTH = 256u;
const BLOCK = 2 * WIDTH;
var<workgroup> tree: array<f32, BLOCK>;

@compute @workgroup_size(WIDTH)
fn main(@builtin(local_invocation_index) lane: u32, @builtin(workgroup_id) group: vec3u) {
  let first = group.x * BLOCK + 2 * lane;
  tree[2 * lane] = values[first];
  tree[2 * lane + 1] = values[first + 1];

  for (var span = 1u; span < BLOCK; span *= 2) {
    workgroupBarrier();
    let right = span * (2 * lane + 2) - 1;
    if right < BLOCK {
      tree[right] += tree[right - span];
    }
  }
  if lane == 0 {
    totals[group.x] = tree[BLOCK - 1];
    tree[BLOCK - 1] = 0;
  }
  for (var span = WIDTH; span > 0; span /= 2) {
    workgroupBarrier();
    let right = span * (2 * lane + 2) - 1;
    if right < BLOCK {
      let left = tree[right - span];
      tree[right - span] = tree[right];
      tree[right] += left;
    }
  }
  workgroupBarrier();
  scanned[first] = tree[2 * lane];
  scanned[first + 1] = tree[2 * lane + 1];
}
