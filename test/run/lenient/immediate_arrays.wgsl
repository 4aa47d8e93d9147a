// flags: --lenient
// Arrays in immediate data have the layout of a buffer, and their indices are bounded.
/* test
data.data = [1, 10, 20, 30, 1.0, 2.0, 3.0, 4.0]
out.expect = [20, 30, 4, 60]
*/
struct Data { one: u32, words: array<u32, 3>, pairs: array<vec2f, 2> }

@group(0) @binding(0) var<storage, read_write> out: vec4u;

var<immediate> data: Data;

@compute @workgroup_size(1)
fn main() {
  let all = data.words;
  out = vec4(data.words[data.one], data.words[data.one + 9], u32(data.pairs[data.one].y), all[0] + all[1] + all[2]);
}
