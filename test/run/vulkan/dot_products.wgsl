// flags spirv: --device-offers integer-dot-product
// Bytes are extended by their sign or with zeros, and the sum has all 32 bits.
/* test
words.data = [0x80ff7f01, 0x80020304, 0xffffffff]
out.expect = [16767, 17279, 4, 260100]
*/
@group(0) @binding(0) var<storage> words: array<u32, 3>;
@group(0) @binding(1) var<storage, read_write> out: vec4i;

@compute @workgroup_size(1)
fn main() {
  out.x = dot4I8Packed(words[0], words[1]);
  out.y = i32(dot4U8Packed(words[0], words[1]));
  out.z = dot4I8Packed(words[2], words[2]);
  out.w = i32(dot4U8Packed(words[2], words[2]));
}
