// DXIL's validator refuses these operations on a constant infinity, even where they never run.
/* test
input.data = [0.0, 3e38]
out.expect = [3.0]
*/
@group(0) @binding(0) var<storage> input: vec2f;
@group(0) @binding(1) var<storage, read_write> out: f32;
override HALF_LIFE = 0.0;

fn all_of(x: f32) -> f32 { return pow(x, input.y) + log(x) + log2(x) + asin(x) + acos(x) + acosh(x); }
fn doubled(x: f32) -> f32 { return log(x + x); }
fn from_bits(bits: u32) -> f32 { return asin(bitcast<f32>(bits)); }
fn inverse(x: f32) -> f32 { return 1 / x; }

@compute @workgroup_size(1) fn main() {
  let scale = HALF_LIFE;
  out = log2(inverse(0.125));
  if input.x > 0 {
    out = all_of(inverse(HALF_LIFE)) + doubled(3e38) + from_bits(0x7f800000) + acos(1 / (input.y * scale));
  }
}
