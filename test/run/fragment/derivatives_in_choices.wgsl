// `select`, `&` and `|` evaluate every operand, so the whole quad takes part in each derivative,
// though only the last pixel uses it. The loop keeps a skipped invocation from having the value anyway.
/* test
color = { size = [2, 2], expect = [[0, 0, 1, 0], [0, 0, 1, 0], [0, 0, 1, 0], [3, 1, 1, 3]] }
*/
fn ramp(p: f32) -> f32 {
  var value = 0.0;
  for (var i = 0.0; i < p * 2; i += 1) { value += 1.5; }
  return value;
}

fn slope(p: f32) -> f32 { return dpdx(ramp(p)); }

fn slope_of_point(p: vec2f) -> vec2f { return vec2(slope(p.x)); }

@fragment
fn main(@builtin(position) p: vec4f) -> @location(0) vec4f {
  let last = p.x > 1 && p.y > 1;
  var either = !last;
  either |= dpdy(ramp(p.y)) == 3;
  return vec4(
    select(0, dpdx(ramp(p.x)), last),
    f32(last & (dpdy(ramp(p.y)) == 3)),
    f32(either),
    select(slope_of_point(p.xy), vec2(0), !last).y,
  );
}
