// flags: --enable int64
// The builtins on bits see all 64, and a field is cut off at bit 64.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
values.data = ["0lu", "0x10lu", "0x0000030000000000lu", "0xffffff0000000006lu"]
field.data = [28, 16, 0, 64]
out.expect = [
  ["64lu", "59lu", "22lu", "0lu"],
  ["64lu", "4lu", "40lu", "1lu"],
  ["0lu", "1lu", "2lu", "26lu"],
  ["-1li", "4lu", "41lu", "63lu"],
  ["-1li", "4lu", "41lu", "39lu"],
  ["-1li", "4lu", "40lu", "1lu"],
  ["0lu", "0x0800000000000000lu", "0xc00000lu", "0x6000000000fffffflu"],
  ["0lu", "0lu", "0x3000lu", "0xf000lu"],
  ["0li", "0li", "0x3000li", "-4096li"],
  ["0xffffff000lu", "0lu", "0xffffff0000000006lu", "0lu"],
  ["0x0abcd0000000lu", "0x0abcd0000010lu", "0x0abcd0000000lu", "0xfffffabcd0000006lu"],
  ["0x10lu", "0xffffff0000000006lu", "0xffffff0060000010lu", "0x10lu"],
]
*/
@group(0) @binding(0) var<storage> values: vec4<u64>;
@group(0) @binding(1) var<storage> field: vec4u;
@group(0) @binding(2) var<storage, read_write> out: array<vec4<u64>>;

@compute @workgroup_size(1)
fn main() {
  let signed = vec4<i64>(values);
  out[0] = countLeadingZeros(values);
  out[1] = countTrailingZeros(values);
  out[2] = vec4<u64>(countOneBits(signed));
  out[3] = firstLeadingBit(values);
  out[4] = vec4<u64>(firstLeadingBit(signed));
  out[5] = firstTrailingBit(values);
  out[6] = reverseBits(values);
  out[7] = extractBits(values, field.x, field.y);
  out[8] = vec4<u64>(extractBits(signed, field.x, field.y));
  out[9] = vec4(
    extractBits(values.w, field.x, field.w), extractBits(values.w, field.x, field.z),
    extractBits(values.w, field.z, field.w), extractBits(values.w, field.w, field.y),
  );
  out[10] = insertBits(values, vec4(0x1abcdlu), field.x, field.y);
  out[11] = vec4(
    insertBits(values.y, values.w, field.x, field.z), insertBits(values.y, values.w, field.z, field.w),
    insertBits(values.y, 0xffffff006lu, field.x, field.w), insertBits(values.y, values.w, field.w, field.y),
  );
}
