// flags: --enable int64,texture_atomics
// flags msl: --msl-version 3.1
// The greatest and the least of eight numbers, in which the high word outweighs the low one.
/* test
skip.glsl = "Mesa's OpenGL has no 64-bit texels"
texels = { size = [2, 1], data = ["0lu", "0xffffffffffffffflu"], expect = ["0x700000001lu", "8lu"] }
*/
@group(0) @binding(0) var texels: texture_storage_2d<r64uint, atomic>;

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) index: u32) {
  let value = (u64(index) << 32) | u64(8 - index);
  textureAtomicMax(texels, vec2(0, 0), value);
  textureAtomicMin(texels, vec2(1, 0), value);
}
