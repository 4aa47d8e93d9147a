// An index that is constant only once calls are inlined, which DXC crashes on if it is marked.
/* test
skip.glsl = "GLSL has no binding arrays"
skip.glsl-es = "GLSL has no binding arrays"
poses.elements = [{ data = [1.0, 2.0, 3.0, 4.0] }, { data = [5.0, 6.0, 7.0, 8.0] }]
out.expect = [5.0, 6.0, 7.0, 8.0, 3.0, 4.0]
*/
enable wgpu_binding_array;

struct Pose { turn: mat2x2f }
struct Results { turn: mat2x2f, column: vec2f }

@group(0) @binding(0) var<uniform> poses: binding_array<Pose, 2>;
@group(0) @binding(1) var<storage, read_write> out: Results;

fn second_column(pose: u32) -> vec2f {
  return poses[pose].turn[1];
}

@compute @workgroup_size(1) fn main() {
  out = Results(poses[1].turn, second_column(0));
}
