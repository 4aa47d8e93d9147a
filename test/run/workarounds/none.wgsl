// flags: --no-workaround all
// flags msl: --workaround switch-returns,empty-bit-fields
// On a driver without their faults, what the default workarounds guard gives the same values.
// The judge of MSL has two of the faults on purpose.
/* test
input.data = [0x80000001, 3, 0xFFFF0000, 32]
out.expect = [1, 0, 20, 1.0, 0.0, 0.5, 3.0, 15.0]
*/
struct Output { words: array<u32, 3>, numbers: array<f32, 5> }

@group(0) @binding(0) var<uniform> input: vec4u;
@group(0) @binding(1) var<storage, read_write> out: Output;
var<workgroup> pair: vec2u;

fn pick(n: u32) -> u32 {
  switch n {
    case 3 { return 20; }
    default { }
  }
  return 0;
}

fn corner(turn: mat2x2f) -> f32 { return turn[1].y; }

@compute @workgroup_size(1)
fn main() {
  pair.x = input.y;
  workgroupBarrier();
  out.words = array(input.x * 4 % pair.x, extractBits(input.z, input.w, 4), pick(input.y));
  let three = f32(input.y);
  let parts = modf(three + 0.5);
  let turn = mat2x2(1, 2, three, three);
  out.numbers = array(
    unpack2x16unorm(input.z).y, tanh(three - 3), parts.fract, parts.whole, corner(turn * turn),
  );
}
