// flags msl: --msl-version 3.0
// A line crosses the two middle pixels, and a point falls on the first.
/* test
skip.glsl = "GLSL has no mesh shaders"
skip.dxil = "our DXIL has no mesh shaders"
skip.hlsl = "Direct3D's mesh shaders have no points"
color = { size = [4, 1], format = "r32uint", expect = [2, 1, 1, 0] }
*/
enable wgpu_mesh_shader;

struct Vertex { @builtin(position) position: vec4f }
struct Line { @builtin(line_indices) indices: vec2u }
struct Point { @builtin(point_index) index: u32 }

struct Lines {
  @builtin(vertices) vertices: array<Vertex, 2>,
  @builtin(primitives) primitives: array<Line, 1>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

struct Points {
  @builtin(vertices) vertices: array<Vertex, 2>,
  @builtin(primitives) primitives: array<Point, 1>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

var<workgroup> lines: Lines;
var<workgroup> points: Points;

@mesh(lines) @workgroup_size(1)
fn line() {
  lines = Lines(array(Vertex(vec4(-0.5, 0, 0, 1)), Vertex(vec4(0.5, 0, 0, 1))), array(Line(vec2(0, 1))), 2, 1);
}

@fragment
fn one() -> @location(0) u32 {
  return 1;
}

@mesh(points) @workgroup_size(1)
fn point() {
  points = Points(array(Vertex(vec4(0.75, 0, 0, 1)), Vertex(vec4(-0.75, 0, 0, 1))), array(Point(1)), 2, 1);
}

@fragment
fn two() -> @location(0) u32 {
  return 2;
}
