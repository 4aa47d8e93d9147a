// flags hlsl: --shader-model 6.10
enable wgpu_cooperative_matrix;
@group(0) @binding(0) var<storage> A: array<f32>;
@group(0) @binding(1) var<storage, read_write> C: array<f32>;
var<workgroup> rows: array<array<f32, 8>, 16>;

fn right_at(start: ptr<workgroup, f32>) -> coop_mat8x8<f32, B> {
  return coopLoadT<coop_mat8x8<f32, B>>(start, 8);
}

@compute @workgroup_size(64)
fn main(@builtin(workgroup_id) group: vec3u) {
  let left = coopLoad<coop_mat8x8<f32, A>>(&A[group.x * 64]);
  var sum = coopMultiplyAdd(left, right_at(&rows[group.y][0]), coop_mat8x8<f32, C>());
  sum += 2 * sum - sum * 0.5;
  coopStore(sum, &C[0], 16);
  coopStoreT(sum + sum, &rows[8][0]);
}
