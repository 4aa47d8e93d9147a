#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_vote : require
// A sum is taken where it is written, though it is used only by some lanes.
/* test
io.expect = [
  [0, 0, 0, 1, 3, 1, 1, 1, 0],
  [6, 0, 0, 1, 3, 2, 0, 1, 1],
  [0, 1, 1, 1, 3, 4, 1, 1, 0],
  [6, 3, 1, 1, 3, 8, 0, 1, 1],
]
*/
layout(local_size_x = 4) in;
layout(binding = 0, std430) buffer Io { uint v[][9]; } io;

uint keep(uint value, bool wanted) { if (wanted) return value; return 0u; }

void main() {
  uint lane = gl_SubgroupInvocationID;
  bool odd = (lane & 1u) == 1u;
  uvec4 ballot = subgroupBallot(odd);
  io.v[lane] = uint[9](
    keep(subgroupAdd(lane), odd), subgroupExclusiveAdd(lane), subgroupBallotExclusiveBitCount(ballot),
    subgroupBallotFindLSB(ballot), subgroupBallotFindMSB(ballot), gl_SubgroupEqMask.x,
    uint(subgroupShuffleXor(odd, 1u)), uint(subgroupAllEqual(ballot.xy)), uint(subgroupInverseBallot(ballot)));
}
