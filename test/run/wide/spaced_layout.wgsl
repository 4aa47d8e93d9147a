// flags: --enable int64
// A structure that holds a `vec4<u64>` is aligned to 32 bytes, in a uniform buffer too.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
input.data = [
  [1, 0, 0, 0, 0, 0, 0, 0],
  ["2lu", "3lu", "4lu", "5lu"],
  [6, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  ["7lu", 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
]
out.expect = ["1lu", "5lu", "6lu", "7lu"]
*/
struct Inner { wide: vec4<u64>, tail: u32 }
struct Outer { @size(8) head: u32, inner: Inner, @align(64) last: u64 }

@group(0) @binding(0) var<uniform> input: Outer;
@group(0) @binding(1) var<storage, read_write> out: vec4<u64>;

@compute @workgroup_size(1)
fn main() {
  out = vec4(u64(input.head), input.inner.wide.w, u64(input.inner.tail), input.last);
}
