// A 16 by 16 matrix of halves times one of 16 by 8, in tiles of 8 by 8. The left one is stored by rows
// and holds i - k, and the right one is stored by columns and holds k + 2j. So the product holds
// 120i + 32ij - 240j - 1240, and each result is that plus one half.
/* test
skip.glsl = "GLSL has no subgroup matrices"
skip.dxil = "our DXIL has no subgroup matrices"
main.workgroups = [2, 1, 1]
product.expect = [
  [-1239.5, -1479.5, -1719.5, -1959.5, -2199.5, -2439.5, -2679.5, -2919.5],
  [-1119.5, -1327.5, -1535.5, -1743.5, -1951.5, -2159.5, -2367.5, -2575.5],
  [-999.5, -1175.5, -1351.5, -1527.5, -1703.5, -1879.5, -2055.5, -2231.5],
  [-879.5, -1023.5, -1167.5, -1311.5, -1455.5, -1599.5, -1743.5, -1887.5],
  [-759.5, -871.5, -983.5, -1095.5, -1207.5, -1319.5, -1431.5, -1543.5],
  [-639.5, -719.5, -799.5, -879.5, -959.5, -1039.5, -1119.5, -1199.5],
  [-519.5, -567.5, -615.5, -663.5, -711.5, -759.5, -807.5, -855.5],
  [-399.5, -415.5, -431.5, -447.5, -463.5, -479.5, -495.5, -511.5],
  [-279.5, -263.5, -247.5, -231.5, -215.5, -199.5, -183.5, -167.5],
  [-159.5, -111.5, -63.5, -15.5, 32.5, 80.5, 128.5, 176.5],
  [-39.5, 40.5, 120.5, 200.5, 280.5, 360.5, 440.5, 520.5],
  [80.5, 192.5, 304.5, 416.5, 528.5, 640.5, 752.5, 864.5],
  [200.5, 344.5, 488.5, 632.5, 776.5, 920.5, 1064.5, 1208.5],
  [320.5, 496.5, 672.5, 848.5, 1024.5, 1200.5, 1376.5, 1552.5],
  [440.5, 648.5, 856.5, 1064.5, 1272.5, 1480.5, 1688.5, 1896.5],
  [560.5, 800.5, 1040.5, 1280.5, 1520.5, 1760.5, 2000.5, 2240.5],
]
*/
enable f16;
enable subgroup_matrix;

@group(0) @binding(0) var<storage, read_write> product: array<f32>;
var<workgroup> left: array<f16, 256>;
var<workgroup> right: array<f16, 128>;

@compute @workgroup_size(32)
fn main(@builtin(workgroup_id) tile: vec3u, @builtin(local_invocation_index) lane: u32) {
  for (var at = lane; at < 256; at += 32) {
    left[at] = f16(at / 16) - f16(at % 16);
  }
  for (var at = lane; at < 128; at += 32) {
    right[at] = f16(at % 16 + 2 * (at / 16));
  }
  workgroupBarrier();
  var sum = subgroup_matrix_result<f32, 8, 8>(0.5);
  for (var k = 0u; k < 16; k += 8) {
    let a = subgroupMatrixLoad<subgroup_matrix_left<f16, 8, 8>, row_major>(&left, 128 * tile.x + k, 16);
    let b = subgroupMatrixLoad<subgroup_matrix_right<f16, 8, 8>, col_major>(&right, k, 16);
    sum = subgroupMatrixMultiplyAccumulate(a, b, sum);
  }
  subgroupMatrixStore<row_major>(&product, 64 * tile.x, sum, 8);
}
