// 16-bit integers wrap, divide, shift and convert by the rules of the 32-bit ones.
/* test
given.data = ["-32768s", "-1s", "0s", "300s"]
wide.data = [1e9, 17]
signed.expect = ["32767s", "-32768s", "300s", "0s", "24464s", "600s", "-16384s", "-32768s", "32767s", "-1s"]
unsigned.expect = ["1s", "218s", "32767s", "65535s", "65535s", "15s"]
others.expect = [-1, 65535, 0xffff8000, -32768.0]
*/
enable wgpu_int16;

struct Wide { large: f32, count: u32 }
struct Others { extended: i32, padded: i32, joined: u32, float: f32 }

@group(0) @binding(0) var<uniform> given: vec4<i16>;
@group(0) @binding(1) var<storage> wide: Wide;
@group(0) @binding(2) var<storage, read_write> signed: array<i16, 10>;
@group(0) @binding(3) var<storage, read_write> unsigned: array<u16, 6>;
@group(0) @binding(4) var<storage, read_write> others: Others;
var<workgroup> zero: vec2<u16>;

@compute @workgroup_size(1)
fn main() {
  let lowest = given.x;
  let highest = u16(given.y);
  signed = array(
    lowest + given.y, lowest / given.y, given.w / given.z, lowest % given.y, given.w * given.w,
    given.w << wide.count, lowest >> wide.count, abs(lowest), i16(wide.large), sign(lowest),
  );
  unsigned = array(
    highest * highest, highest / u16(given.w), highest >> wide.count, u16(wide.large),
    max(highest, zero.y), firstLeadingBit(highest),
  );
  others = Others(i32(given.y), i32(highest), bitcast<u32>(given.xy), f32(lowest));
}
