// wgpu's spelling, with its operators. The product of the source and the identity is added to the
// source's transpose, doubled, and the source is taken away.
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
  [0.0, 21.0, 42.0, 63.0, 84.0, 105.0, 126.0, 147.0],
  [12.0, 33.0, 54.0, 75.0, 96.0, 117.0, 138.0, 159.0],
  [24.0, 45.0, 66.0, 87.0, 108.0, 129.0, 150.0, 171.0],
  [36.0, 57.0, 78.0, 99.0, 120.0, 141.0, 162.0, 183.0],
  [48.0, 69.0, 90.0, 111.0, 132.0, 153.0, 174.0, 195.0],
  [60.0, 81.0, 102.0, 123.0, 144.0, 165.0, 186.0, 207.0],
  [72.0, 93.0, 114.0, 135.0, 156.0, 177.0, 198.0, 219.0],
  [84.0, 105.0, 126.0, 147.0, 168.0, 189.0, 210.0, 231.0],
]
*/
enable wgpu_cooperative_matrix;
enable f16;

@group(0) @binding(0) var<storage> source: array<f32>;
@group(0) @binding(1) var<storage, read_write> out: array<f32>;
var<workgroup> halves: array<f16, 128>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  halves[lane] = f16(source[lane]);
  halves[64 + lane] = f16(lane % 9 == 0);
  workgroupBarrier();
  let a = coopLoadT<coop_mat8x8<f16, A>>(&halves[0], 8);
  let identity = coopLoad<coop_mat8x8<f16, B>>(&halves[64]);
  let sum = coopMultiplyAdd(a, identity, coopLoad<coop_mat8x8<f32, C>>(&source[0], 8));
  coopStoreT(sum * 2.0f - coopLoadT<coop_mat8x8<f32, C>>(&source[0], 8), &out[0], 8);
}
