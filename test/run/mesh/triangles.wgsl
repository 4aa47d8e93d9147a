// flags msl: --msl-version 3.0
// Two invocations give twelve vertices and four triangles, of which the third is culled. One returns
// early. A pixel shows a value of its vertices, one of its primitive, and that primitive's index.
/* test
skip.hlsl = "lavapipe crashes on a cull flag that is not constant"
skip.glsl = "GLSL has no mesh shaders"
skip.dxil = "our DXIL has no mesh shaders"
color = { size = [4, 1], format = "rgba32uint", expect = [
  [10, 20, 30, 1], [11, 21, 31, 1], [0, 0, 0, 0], [13, 23, 33, 1],
] }
*/
enable wgpu_mesh_shader;
enable primitive_index;

struct Vertex {
  @builtin(position) position: vec4f,
  @location(0) shade: f32,
}

struct Primitive {
  @builtin(triangle_indices) indices: vec3u,
  @builtin(cull_primitive) is_culled: bool,
  @builtin(primitive_index) index: u32,
  @per_primitive @location(1) @interpolate(flat) tag: u32,
}

struct Mesh {
  @builtin(vertices) vertices: array<Vertex, 12>,
  @builtin(primitives) primitives: array<Primitive, 4>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

var<workgroup> mesh: Mesh;

// A corner of the triangle that covers one of 4 pixels in a row.
fn corner(pixel: u32, index: u32) -> vec4f {
  let offset = array(vec2f(0, -1), vec2f(1, -1), vec2f(0.5, 3))[index];
  return vec4((f32(pixel) + offset.x) / 2 - 1, offset.y, 0, 1);
}

@mesh(mesh) @workgroup_size(2)
fn shape(@builtin(local_invocation_index) lane: u32) {
  for (var pixel = lane; pixel < 4; pixel += 2) {
    for (var i = 0u; i < 3; i++) {
      mesh.vertices[3 * pixel + i] = Vertex(corner(pixel, i), f32(pixel) + 10.25);
    }
    mesh.primitives[pixel] = Primitive(3 * pixel + vec3u(0, 1, 2), pixel == 2, 30 + pixel, 20 + pixel);
  }
  if lane == 0 {
    return;
  }
  mesh.vertex_count = 12;
  mesh.primitive_count = 4;
}

struct Fragment {
  @location(0) shade: f32,
  @per_primitive @location(1) @interpolate(flat) tag: u32,
  @builtin(primitive_index) index: u32,
}

@fragment
fn main(in: Fragment) -> @location(0) vec4u {
  return vec4(u32(in.shade), in.tag, in.index, 1);
}
