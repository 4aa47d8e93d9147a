// flags: --workaround half-clamps,float-signs,workgroup-layout
// `f16` keeps its value through clamps, signs and flat workgroup memory, where two invocations
// store the halves of one word.
/* test
skip.fxc = "f16 needs shader model 6.2"
input.data = [-2.5, 0.5, 3.0, 1.0]
out.expect = [[0.0, 0.5, 1.0, 1.0], [2.5, -0.5, 3.0, 1.0], [-2.5, 0.5, 3.0, 1.0], [-2.5, 0.5, 0.5, 0.0]]
*/
enable f16;

struct Mixed { halves: array<f16, 2>, whole: f32 }

@group(0) @binding(0) var<uniform> input: vec4f;
@group(0) @binding(1) var<storage, read_write> out: array<vec4f, 4>;
var<workgroup> pairs: array<vec2h, 2>;
var<workgroup> mixed: Mixed;

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) i: u32) {
  let v = vec4h(input);
  pairs[i] = select(v.xy, v.zw, i == 1);
  mixed.halves[i] = v[i];
  if i == 1 { mixed.whole = input.y; }
  workgroupBarrier();
  if i == 0 {
    out[0] = vec4f(saturate(v));
    out[1] = vec4f(vec4(-v.xy, abs(v.zw)));
    out[2] = vec4f(vec4(pairs[0], pairs[1]));
    out[3] = vec4(f32(mixed.halves[0]), f32(mixed.halves[1]), mixed.whole, 0);
  }
}
