// The older loads and stores, with matrices in an array that starts as zeros and is passed by pointer.
// The result is the transpose of the source, times 2.
/* test
skip.glsl = "GLSL has no subgroup matrices"
skip.dxil = "our DXIL has no subgroup matrices"
source.data = [
  [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0],
  [10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0],
  [20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0],
  [30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0],
  [40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0],
  [50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0],
  [60.0, 61.0, 62.0, 63.0, 64.0, 65.0, 66.0, 67.0],
  [70.0, 71.0, 72.0, 73.0, 74.0, 75.0, 76.0, 77.0],
]
out.expect = [
  [0.0, 20.0, 40.0, 60.0, 80.0, 100.0, 120.0, 140.0],
  [2.0, 22.0, 42.0, 62.0, 82.0, 102.0, 122.0, 142.0],
  [4.0, 24.0, 44.0, 64.0, 84.0, 104.0, 124.0, 144.0],
  [6.0, 26.0, 46.0, 66.0, 86.0, 106.0, 126.0, 146.0],
  [8.0, 28.0, 48.0, 68.0, 88.0, 108.0, 128.0, 148.0],
  [10.0, 30.0, 50.0, 70.0, 90.0, 110.0, 130.0, 150.0],
  [12.0, 32.0, 52.0, 72.0, 92.0, 112.0, 132.0, 152.0],
  [14.0, 34.0, 54.0, 74.0, 94.0, 114.0, 134.0, 154.0],
]
*/
enable chromium_experimental_subgroup_matrix;
enable f16;

alias Sum = subgroup_matrix_result<f32, 8, 8>;

@group(0) @binding(0) var<storage> source: array<f32, 64>;
@group(0) @binding(1) var<storage, read_write> out: array<f32, 64>;
var<workgroup> halves: array<f16, 128>;

fn accumulate(sums: ptr<function, array<Sum, 2>>, index: u32) {
  let a = subgroupMatrixLoad<subgroup_matrix_left<f16, 8, 8>>(&halves, 0, true, 8);
  let identity = subgroupMatrixLoad<subgroup_matrix_right<f16, 8, 8>>(&halves, 64, false, 8);
  sums[index] = subgroupMatrixMultiplyAccumulate(a, identity, sums[index]);
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  halves[lane] = f16(source[lane]);
  halves[64 + lane] = f16(lane % 9 == 0);
  workgroupBarrier();
  var sums: array<Sum, 2>;
  for (var i = 1u; i < 4; i++) {
    accumulate(&sums, i % 2);
  }
  subgroupMatrixStore(&out, 0, sums[1], false, 8);
}
