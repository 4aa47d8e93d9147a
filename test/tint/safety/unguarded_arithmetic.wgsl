// flags: --no-arithmetic-guards
struct Values { signed: vec2i, unsigned: u32, real: f32 }

@group(0) @binding(0) var<storage, read_write> values: Values;

@compute @workgroup_size(1)
fn main() {
  let pair = values.signed;
  let count = values.unsigned;
  values.signed = -pair / pair.yx + pair % 3 * i32(values.real);
  values.unsigned = u32(count != 0 && 100 / count > 1) << count;
}
