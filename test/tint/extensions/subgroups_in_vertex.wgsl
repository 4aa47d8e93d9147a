// flags: --enable subgroup_vertex_stage
enable subgroups;

@vertex
fn main(@location(0) at: vec4f, @location(1) lane: u32) -> @builtin(position) vec4f {
  return subgroupMax(at) + subgroupShuffle(at, lane) + vec4f(subgroupBallot(at.x > 0));
}
