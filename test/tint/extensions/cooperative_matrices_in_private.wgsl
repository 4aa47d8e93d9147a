// flags hlsl: --shader-model 6.10
enable wgpu_cooperative_matrix;
diagnostic(off, subgroup_matrix_uniformity);
@group(0) @binding(0) var<storage, read_write> data: array<f32>;
var<private> left: coop_mat8x8<f32, A>;
var<private> rights: array<coop_mat8x8<f32, B>, 2>;

fn product(right: ptr<private, coop_mat8x8<f32, B>>) -> coop_mat8x8<f32, C> {
  return coopMultiplyAdd(left, *right, coopLoad<coop_mat8x8<f32, C>>(&data[64]));
}

@compute @workgroup_size(64)
fn main() {
  left = coopLoad<coop_mat8x8<f32, A>>(&data[0]);
  coopStore(product(&rights[1]), &data[0]);
}
