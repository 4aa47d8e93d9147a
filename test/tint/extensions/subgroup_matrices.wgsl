// flags hlsl: --shader-model 6.10
enable subgroup_matrix;
enable f16;

alias Left = subgroup_matrix_left<f16, 8, 8>;
alias Right = subgroup_matrix_right<f16, 8, 8>;
alias Sum = subgroup_matrix_result<f32, 8, 8>;
struct Pair { left: Left, scale: f32 }

@group(0) @binding(0) var<storage> halves: array<f16>;
@group(0) @binding(1) var<storage, read_write> out: array<f32>;
@group(0) @binding(2) var<uniform> stride: u32;
var<workgroup> tile: array<vec4h, 32>;

fn left_at(source: ptr<storage, array<f16>>, offset: i32) -> Left {
  return subgroupMatrixLoad<Left, row_major>(source, offset, stride);
}

fn accumulate(sum: ptr<function, Sum>, pair: Pair, right: Right) {
  *sum = subgroupMatrixMultiplyAccumulate(pair.left, right, subgroupMatrixScalarMultiply(*sum, pair.scale));
}

@compute @workgroup_size(64)
fn main(@builtin(workgroup_id) group: vec3u) {
  subgroupMatrixStore<col_major>(&tile, group.y, Right(2), 2);
  workgroupBarrier();
  let right = subgroupMatrixLoad<Right, col_major>(&tile, 0, 4);
  var sums: array<Sum, 2>;
  var pair = Pair();
  for (var i = 0; i < 2; i++) {
    pair = Pair(left_at(&halves, i * 64), pair.scale + 1);
    accumulate(&sums[i], pair, right);
  }
  let product = subgroupMatrixMultiply<Sum>(Left(), right);
  subgroupMatrixStore<row_major>(&out, group.x * 64, subgroupMatrixScalarAdd(sums[group.z], 1), 8);
  subgroupMatrixStore<col_major>(&out, 0, subgroupMatrixScalarSubtract(product, 0.5), stride);
}
