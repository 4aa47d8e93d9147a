// Uniform buffers, of a layout that every target has and of one that is read by offset.
/* test
skip.glsl = "GLSL has no binding arrays"
skip.glsl-es = "GLSL has no binding arrays"
tints.elements = [{ data = [1.0, 2.0, 3.0, 4.0] }, { data = [5.0, 6.0, 7.0, 8.0] }]
frames.elements = [{ data = [10.0, 20.0, 30.0, 40.0] }, { data = [50.0, 60.0, 70.0, 80.0] }]
out.expect = [[1.0, 2.0, 70.0, 80.0], [5.0, 6.0, 30.0, 40.0]]
*/
enable wgpu_binding_array;

struct Tint { color: vec4f }
struct Frame { axes: mat2x2f }

@group(0) @binding(0) var<storage, read_write> out: array<vec4f, 2>;
@group(1) @binding(0) var<uniform> tints: binding_array<Tint, 2>;
@group(2) @binding(0) var<uniform> frames: binding_array<Frame, 2>;

@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) i: u32) {
  let tint = tints[i];
  out[i] = vec4(tint.color.xy, frames[1 - i].axes[1]);
}
