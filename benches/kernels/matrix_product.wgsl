// The product of two matrices whose sizes are known at run time, a tile at a time.
/* bench
workgroups = [12, 12]
sizes.data = [192, 192, 192]
a.floats = 36864
b.floats = 36864
product.floats = 36864
*/
struct Sizes { rows: u32, inner: u32, columns: u32 }

@group(0) @binding(0) var<uniform> sizes: Sizes;
@group(0) @binding(1) var<storage> a: array<f32>;
@group(0) @binding(2) var<storage> b: array<f32>;
@group(0) @binding(3) var<storage, read_write> product: array<f32>;

const TILE = 16u;
var<workgroup> a_tile: array<array<f32, TILE>, TILE>;
var<workgroup> b_tile: array<array<f32, TILE>, TILE>;

@compute @workgroup_size(TILE, TILE)
fn main(@builtin(global_invocation_id) cell: vec3u, @builtin(local_invocation_id) local: vec3u) {
  let tiles = (sizes.inner + TILE - 1) / TILE;
  var sum = 0.0;
  for (var tile = 0u; tile < tiles; tile++) {
    let k = tile * TILE + local.xy;
    a_tile[local.y][local.x] = select(0, a[cell.y * sizes.inner + k.x], k.x < sizes.inner);
    b_tile[local.y][local.x] = select(0, b[k.y * sizes.columns + cell.x], k.y < sizes.inner);
    workgroupBarrier();
    for (var step = 0u; step < TILE; step++) {
      sum += a_tile[local.y][step] * b_tile[step][local.x];
    }
    workgroupBarrier();
  }
  if cell.y < sizes.rows && cell.x < sizes.columns {
    product[cell.y * sizes.columns + cell.x] = sum;
  }
}
