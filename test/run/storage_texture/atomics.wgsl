// flags: --enable texture_atomics
// flags msl: --msl-version 3.1
// Every invocation's operation counts, by the format's own signedness. One out of bounds is dropped.
/* test
unsigned = { size = [6, 1], data = [1, 0xff, 0x100, 0xf0, 5, 5], expect = [7, 0xf0, 0x10f, 0xff, 0xffffffff, 0] }
signed = { size = [1, 1, 2], data = 0, expect = [2, -1] }
*/
@group(0) @binding(0) var unsigned: texture_storage_2d<r32uint, atomic>;
@group(0) @binding(1) var signed: texture_storage_2d_array<r32sint, atomic>;

fn add(image: texture_storage_2d<r32uint, atomic>, x: u32, value: u32) {
  textureAtomicAdd(image, vec2(x, 0), value);
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  add(unsigned, 0, i);
  add(unsigned, 6 + i, 100);
  textureAtomicAnd(unsigned, vec2(1, 0), ~(1u << i));
  textureAtomicOr(unsigned, vec2(2, 0), 1u << i);
  textureAtomicXor(unsigned, vec2(3, 0), 1u << i);
  textureAtomicMax(unsigned, vec2(4, 0), i - 1);
  textureAtomicMin(unsigned, vec2(5, 0), i - 1);
  textureAtomicMax(signed, vec2(0), 0, i32(i) - 1);
  textureAtomicMin(signed, vec2(0), 1, i32(i) - 1);
}
