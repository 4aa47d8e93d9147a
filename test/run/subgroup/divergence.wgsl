// Inside a branch, only the invocations that took it take part.
/* test
out.expect = [["_", "_", "_", "_"], [4, 10, 1, 1], ["_", "_", "_", "_"], [4, 10, 1, 0]]
*/
enable subgroups;
diagnostic(off, subgroup_uniformity);

@group(0) @binding(0) var<storage, read_write> out: array<vec4u>;

@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
  if lane % 2 == 1 {
    out[lane] = vec4(
      subgroupAdd(lane),
      subgroupBallot(true).x,
      subgroupBroadcastFirst(lane),
      u32(subgroupElect()),
    );
  }
}
