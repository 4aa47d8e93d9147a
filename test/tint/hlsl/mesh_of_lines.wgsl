// flags hlsl: --shader-model 6.5
// flags: --enable multiview
// A primitive with only indices has no structure. Outputs are widened and split as a vertex shader's are.
enable wgpu_mesh_shader, f16, clip_distances;

struct Vertex {
  @location(0) uv: vec2h,
  @builtin(clip_distances) distances: array<f32, 5>,
  @builtin(position) at: vec4f,
}
struct Line { @builtin(line_indices) ends: vec2u }
struct Mesh {
  @builtin(vertices) vertices: array<Vertex, 2>,
  @builtin(primitives) lines: array<Line, 1>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) line_count: u32,
}

var<workgroup> mesh: Mesh;

@mesh(mesh) @workgroup_size(1)
fn main(@builtin(num_workgroups) groups: vec3u, @builtin(view_index) view: u32) {
  mesh.vertices[view].at = vec4(vec3f(groups), 1);
  mesh.lines[0].ends = vec2(0, 1);
  mesh.vertex_count = 2;
  mesh.line_count = 1;
}
