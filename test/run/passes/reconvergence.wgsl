// With maximal reconvergence, invocations that left a loop on different turns meet again after it.
// flags spirv: --maximal-reconvergence add
/* test
out.expect = [[0, 4], [4, 4], [7, 4], [9, 4]]
*/
enable subgroups;
diagnostic(off, subgroup_uniformity);

@group(0) @binding(0) var<storage, read_write> out: array<vec2u, 4>;

@compute @workgroup_size(4) fn main(@builtin(subgroup_invocation_id) lane: u32) {
  var met = 0u;
  for (var turn = 0u; ; turn++) {
    let present = subgroupAdd(1u);
    if turn == lane { break; }
    met += present;
  }
  out[lane] = vec2(met, subgroupAdd(1u));
}
