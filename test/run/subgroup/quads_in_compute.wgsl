// In a compute shader, a quad is four neighbouring invocations of a subgroup.
/* test
out.expect = [[11, 12, 13, 12], [10, 13, 12, 12], [13, 10, 11, 12], [12, 11, 10, 12]]
*/
enable subgroups;

@group(0) @binding(0) var<storage, read_write> out: array<vec4u>;

@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
  let value = 10 + lane;
  out[lane] = vec4(
    quadSwapX(value),
    u32(quadSwapY(i32(value))),
    u32(quadSwapDiagonal(vec2(0, f32(value))).y),
    quadBroadcast(value, 2),
  );
}
