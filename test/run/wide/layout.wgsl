// flags: --enable int64
// A 64-bit scalar is aligned to 8 bytes, a pair to 16, and three or four to 32. Padding is kept.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
plain.data = [1, 0, "2li", "3lu", "4lu", "5li", "6li", "7li", 8, 0]
packed.data = [0, 0, "0lu", "0lu", "0lu", "0lu", "0lu", "0lu", 0, 0, "9lu", "10lu", "11lu", "12lu", "13lu", "14lu", "15lu", "16lu"]
out.expect = [
  [1, "_", "2li", "3lu", "4lu", "5li", "6li", "7li", 8, "_"],
  [1, "_", "10li", "11lu", "12lu", "15li", "14li", "13li", 16, "_"],
]
*/
struct Record { a: u32, b: i64, c: vec2<u64>, d: vec3<i64>, e: u32 }
// Vulkan and GLSL cannot declare an array with this stride in a uniform buffer.
struct Packed { first: Record, list: array<u64, 4>, last: vec4<u64> }

@group(0) @binding(0) var<uniform> plain: Record;
@group(0) @binding(1) var<uniform> packed: Packed;
@group(0) @binding(2) var<storage, read_write> out: array<Record, 2>;

@compute @workgroup_size(1)
fn main() {
  out[0] = plain;
  out[1].a = 1;
  out[1].b = i64(packed.list[plain.a]);
  out[1].c = vec2(packed.list[2], packed.list[plain.e]);
  out[1].d = vec3<i64>(packed.last.zyx);
  out[1].e = u32(packed.last[plain.a + 2]);
}
