// flags: --point-size --flip-y
// flags msl: --msl-version 3.0
enable wgpu_mesh_shader;

struct Vertex { @builtin(position) at: vec4f }
struct Line { @builtin(line_indices) ends: vec2u }
struct Point { @builtin(point_index) vertex: u32 }
struct Lines {
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
  @builtin(vertices) vertices: array<Vertex, 2>,
  @builtin(primitives) primitives: array<Line, 1>,
}
struct Points {
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
  @builtin(vertices) vertices: array<Vertex, 1>,
  @builtin(primitives) primitives: array<Point, 1>,
}
var<workgroup> lines: Lines;
var<workgroup> points: Points;

@mesh(lines) @workgroup_size(1)
fn draw_line() {
  lines = Lines(2, 1, array(Vertex(vec4(0, 0, 0, 1)), Vertex(vec4(1, 1, 0, 1))), array(Line(vec2(0, 1))));
}

@mesh(points) @workgroup_size(1)
fn draw_point(@builtin(num_workgroups) groups: vec3u) {
  points.vertex_count = groups.x;
  points.primitive_count = 1;
  points.vertices[0].at = vec4(0.5, 0.5, 0, 1);
}
