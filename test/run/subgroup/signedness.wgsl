// Minimum and maximum order the same bits by their operand's type, for scalars and vectors.
/* test
values.data = [1, 0xfffffff8, 5, 2]
out.expect = [[1, 0xfffffff8, -8, 5], [1, 0xfffffff8, -8, 5], [-8.0, 5.0, -5.0, 8.0]]
*/
enable subgroups;

@group(0) @binding(0) var<storage, read_write> out: array<vec4u>;
@group(0) @binding(1) var<storage> values: vec4u;

@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) lane: u32) {
  let unsigned = values[lane];
  let signed = i32(unsigned);
  let floats = f32(signed) * vec2(1, -1);
  let scalars = vec4(
    subgroupMin(unsigned),
    subgroupMax(unsigned),
    u32(subgroupMin(signed)),
    u32(subgroupMax(signed)),
  );
  let vectors = vec4(
    subgroupMin(vec2(unsigned)).y,
    subgroupMax(vec3(unsigned)).z,
    u32(subgroupMin(vec4(signed)).w),
    u32(subgroupMax(vec2(signed)).x),
  );
  let extremes = vec4(subgroupMin(floats), subgroupMax(floats));
  if lane == 0 {
    out[0] = scalars;
    out[1] = vectors;
    out[2] = bitcast<vec4u>(extremes.xzyw);
  }
}
