// flags: --workaround vector-clamps,float-clamps,float-signs,planar-reflections
// Clamps, signs and reflections keep their values.
/* test
input.data = [-2.5, 0.5, 3.0, 1.0]
out.expect = [
  [-1.0, 0.5, 2.0, 1.0], [0.0, 0.5, 1.0, 1.0], [-2.5, 0.5, 0.5, -2.5], [2.5, -0.5, -3.0, -1.0],
  [2.5, 0.5, 3.0, 1.0], [2.5, 5.5, -1.0, 0.0], [-2.5, -0.5, -15.0, -5.0],
]
*/
@group(0) @binding(0) var<storage> input: vec4f;
@group(0) @binding(1) var<storage, read_write> out: array<vec4f, 7>;

@compute @workgroup_size(1)
fn main() {
  let v = input;
  out[0] = clamp(v, vec4(-1), vec4(2));
  out[1] = saturate(v);
  out[2] = min(v, v.wzyx);
  out[3] = -v;
  out[4] = abs(v);
  out[5] = vec4(length(v.x), distance(v.x, v.z), clamp(v.x, -1, 1), 0);
  out[6] = vec4(reflect(v.xy, vec2(0, v.w)), reflect(v.zw, vec2(v.z, v.w) * 0.5) + vec2(-3, -1));
}
