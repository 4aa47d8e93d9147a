// Operations that drivers get wrong after an overflow, or at the edge of their operands' range.
/* test
input.data = [0x10004, -2147483648, 32, 0x7fc00000]
out.expect = [2, 2, 2, 0x10004, 0, 7, 1]
table.expect = ["_", "_"]
*/
struct Input { wide: u32, lowest: i32, offset: u32, not_a_number: f32 }

@group(0) @binding(0) var<storage> input: Input;
@group(0) @binding(1) var<storage, read_write> out: array<u32, 7>;
@group(0) @binding(2) var<storage, read_write> table: array<u32, 2>;

fn pick(n: u32) -> u32 {
  switch n {
    case 32 { return 7; }
    default { return 9; }
  }
}

@compute @workgroup_size(1)
fn main() {
  // The square is 0x80010, once it has wrapped.
  let eight = (input.wide * input.wide) >> 16;
  out[0] = eight % 3;
  out[1] = eight / 3;
  out[2] = u32(i32(eight) % 3);
  out[3] = insertBits(input.wide, 0xffffffff, input.offset, input.offset);
  out[4] = extractBits(input.wide, input.offset, input.offset);
  out[5] = pick(input.offset);
  // A NaN may become any integer, but must become one.
  out[6] = min(u32(input.not_a_number) | 1, 1);
  let magnitude = abs(input.lowest);
  if magnitude >= 0 && magnitude < 2 { table[magnitude] = 1; }
}
