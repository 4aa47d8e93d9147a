// Votes and ballots, over a workgroup of four so that the subgroup's size does not matter.
/* test
out.expect = [[1, 0, 1, 0], [10, 0, 0, 0], [1, 0, 0, 0]]
*/
enable subgroups;

@group(0) @binding(0) var<storage, read_write> out: array<vec4u>;

@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
  let votes = vec4(
    subgroupAll(lane < 4),
    subgroupAll(lane < 3),
    subgroupAny(lane == 3),
    subgroupAny(lane == 4),
  );
  let ballot = subgroupBallot(lane % 2 == 1);
  out[2][lane] = u32(subgroupElect());
  if lane == 1 {
    out[0] = vec4u(votes);
    out[1] = ballot;
  }
}
