// A sum for each workgroup: a strided pass over the input, then a tree in workgroup memory.
/* bench
workgroups = [128]
values.floats = 1048576
sums.floats = 128
*/
@group(0) @binding(0) var<storage> values: array<f32>;
@group(0) @binding(1) var<storage, read_write> sums: array<f32>;

const WIDTH = 256u;
var<workgroup> partial: array<f32, WIDTH>;

@compute @workgroup_size(WIDTH)
fn main(
  @builtin(global_invocation_id) global: vec3u,
  @builtin(local_invocation_index) lane: u32,
  @builtin(workgroup_id) group: vec3u,
  @builtin(num_workgroups) groups: vec3u,
) {
  var sum = 0.0;
  for (var index = global.x; index < arrayLength(&values); index += groups.x * WIDTH) {
    sum += values[index];
  }
  partial[lane] = sum;
  for (var half = WIDTH / 2; half > 0; half >>= 1) {
    workgroupBarrier();
    if lane < half {
      partial[lane] += partial[lane + half];
    }
  }
  if lane == 0 {
    sums[group.x] = partial[0];
  }
}
