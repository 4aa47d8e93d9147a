// A read of a lane that is missing or inactive gives the invocation's own value.
/* test
far.data = [4294967295, 200]
out.expect = [
  [10, 11, 11, 10], [10, 10, 10, 11], [10, 12, 0, 0],
  [10, 12, 10, 11], [11, 11, 11, 10], [11, 11, 0, 0],
  [11, 12, 12, 12], [12, 12, 12, 12], [12, 10, 0, 0],
]
*/
enable subgroups;
diagnostic(off, subgroup_uniformity);

@group(0) @binding(0) var<storage, read_write> out: array<array<vec4u, 3>, 3>;
@group(0) @binding(1) var<storage> far: vec2u;

@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
  if lane == 3 { return; }
  let value = 10 + lane;
  out[lane][0] = vec4(
    subgroupShuffleUp(value, 1u),
    subgroupShuffleDown(value, 1u),
    subgroupShuffleXor(value, 1u),
    subgroupBroadcast(value, 3u),
  );
  out[lane][1] = vec4(
    subgroupShuffle(value, far.y),
    subgroupShuffleUp(value, far.x),
    quadBroadcast(value, 3),
    quadSwapX(value),
  );
  var others = vec4(value, value, 0, 0);
  if lane != 1 {
    others.x = subgroupShuffle(value, 1);
    others.y = quadSwapY(value);
  }
  out[lane][2] = others;
}
