// FXC takes the first two stores for data races, and the atomic's value for not uniform.
/* test
input.data = [0, 6]
out.expect = [1, 4, 4, 4, 4]
*/
@group(0) @binding(0) var<uniform> input: vec2u;
@group(0) @binding(1) var<storage, read_write> out: array<u32, 5>;
var<workgroup> last: u32;
var<workgroup> hits: atomic<u32>;

@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) index: u32) {
  if input.x != 0 {
    last = index;
    out[0] = index;
  }
  atomicAdd(&hits, 1);
  let count = workgroupUniformLoad(&hits);
  if count > 3 {
    if index == 2 { out[0] = last + 1; }
    workgroupBarrier();
    out[index + 1] = count;
  }
}
