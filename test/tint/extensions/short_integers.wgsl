// flags hlsl: --shader-model 6.2
enable wgpu_int16;
enable f16;
enable subgroups;

struct Values { a: i16, b: u16, three: vec3<u16>, pair: vec2<i16>, list: array<u16, 3> }
@group(0) @binding(0) var<storage, read_write> values: Values;
@group(0) @binding(1) var<uniform> given: Values;
var<workgroup> scratch: array<i16, 4>;
var<private> count: u16 = 65535;
override step: i16 = -3;

@compute @workgroup_size(4)
fn arithmetic() {
  let a = given.a;
  let b = given.b;
  values.a = -a * a + a / values.a - a % step + (a << u32(b)) + (a >> 3) + abs(a) + sign(a);
  values.b = b * b + b / count - b % values.b + (~b ^ 0xff00) + clamp(b, 2, count);
  values.pair = select(max(given.pair, vec2(step)), -given.pair, given.pair < values.pair);
  values.three += given.three * 3;
  count++;
  scratch[b] = a;
  switch a {
    case -1, 2 { values.list[a] = b; }
    default { values.a += scratch[1]; }
  }
}

@compute @workgroup_size(4)
fn conversions() {
  let word = bitcast<u32>(given.pair);
  values.a = i16(f32(given.b) * 3) + i16(f16(given.a)) + i16(word) + bitcast<i16>(f16(word)) + i16(word > 1);
  values.b = u16(given.a) + bitcast<vec2<u16>>(word).y + bitcast<vec4<u16>>(vec2(word, 1)).z;
  values.three = vec3<u16>(vec3i(given.three) - i32(given.a));
}

@compute @workgroup_size(4)
fn bits() {
  let a = given.a;
  let b = given.b;
  values.a = countLeadingZeros(a) + firstLeadingBit(a) + extractBits(a, u32(b), 4) + dot(given.pair, given.pair);
  values.b = countTrailingZeros(b) + countOneBits(b) + firstTrailingBit(b) + insertBits(b, count, 3, u32(a));
  values.three = reverseBits(given.three) + subgroupAdd(given.three) + subgroupShuffle(b, 1);
}
