// A matrix may start at any element, and have any stride. Each workgroup loads one by rows and stores
// it by columns, across the inner arrays. It then counts the numbers that are where they belong, and
// those that are still zero. Only the last is aligned to 16 bytes.
/* test
skip.glsl = "GLSL has no subgroup matrices"
skip.dxil = "our DXIL has no subgroup matrices"
main.workgroups = [4, 1, 1]
requests.data = [[0, 8, 1, 8], [3, 9, 0, 11], [5, 13, 7, 10], [3, 8, 4, 12]]
counts.expect = [[64, 64], [64, 64], [64, 64], [64, 64]]
*/
enable wgpu_cooperative_matrix;

struct Source { header: u32, numbers: array<f32, 128> }

@group(0) @binding(0) var<storage> requests: array<vec4u>;
@group(0) @binding(1) var<storage, read_write> counts: array<vec2u>;
var<workgroup> source: Source;
var<workgroup> copy: array<array<f32, 16>, 8>;

@compute @workgroup_size(32)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  for (var i = lane; i < 128; i += 32) {
    source.numbers[i] = f32(1 + i);
  }
  workgroupBarrier();
  let request = requests[group.x];
  let tile = coopLoadT<coop_mat8x8<f32, C>>(&source.numbers[request.x], request.y);
  coopStore(tile, &copy[0][request.z], request.w);
  workgroupBarrier();
  if lane == 0 {
    var count = vec2u();
    for (var i = 0u; i < 64; i++) {
      let at = request.z + i % 8 * request.w + i / 8;
      count.x += u32(copy[at / 16][at % 16] == f32(1 + request.x + i / 8 * request.y + i % 8));
    }
    for (var i = 0u; i < 128; i++) {
      count.y += u32(copy[i / 16][i % 16] == 0);
    }
    counts[group.x] = count;
  }
}
