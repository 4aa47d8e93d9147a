// flags: --workaround half-broadcasts
// A broadcast through `f32` gives the same `f16`.
/* test
skip.fxc = "subgroups need shader model 6.0"
out.expect = [[2.5, -1.5], [2.5, -1.5], [2.5, -1.5], [2.5, -1.5]]
*/
enable f16, subgroups;

@group(0) @binding(0) var<storage, read_write> out: array<vec2f, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  let own = f16(i) + 0.5;
  _ = subgroupBroadcast(own, 3);
  out[i] = vec2f(vec2(subgroupBroadcast(own, 2), subgroupBroadcast(vec2(own, -own), 1).y));
}
