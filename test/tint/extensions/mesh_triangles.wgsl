// flags hlsl: --shader-model 6.5
// flags msl: --msl-version 3.0
enable wgpu_mesh_shader, primitive_index;

struct Payload { tint: vec4f, is_visible: bool, meshlets: array<u32, 8> }
struct Vertex { @builtin(position) at: vec4f, @location(0) uv: vec2f }
struct Primitive {
  @builtin(triangle_indices) corners: vec3u,
  @builtin(cull_primitive) is_culled: bool,
  @builtin(primitive_index) id: u32,
  @location(1) @per_primitive tint: vec4f,
  @location(2) @per_primitive material: u32,
}
struct Mesh {
  @builtin(vertices) vertices: array<Vertex, 12>,
  @builtin(primitives) primitives: array<Primitive, 4>,
  @builtin(vertex_count) vertex_count: u32,
  @builtin(primitive_count) primitive_count: u32,
}

@group(0) @binding(0) var<storage> positions: array<vec4f>;
var<task_payload> payload: Payload;
var<workgroup> mesh: Mesh;

fn choose(slot: ptr<task_payload, u32>, meshlet: u32) {
  *slot = meshlet;
}

@task @payload(payload) @workgroup_size(8)
fn cull(@builtin(local_invocation_index) index: u32, @builtin(global_invocation_id) id: vec3u) -> @builtin(mesh_task_size) vec3u {
  choose(&payload.meshlets[index], id.x);
  if index != 0 {
    return vec3u();
  }
  payload.tint = positions[0];
  payload.is_visible = true;
  return vec3(arrayLength(&positions) / 12, 1, 1);
}

@mesh(mesh) @payload(payload) @workgroup_size(4)
fn build(@builtin(local_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u) {
  if !payload.is_visible {
    return;
  }
  for (var i = id.x; i < 12; i += 4) {
    let at = positions[payload.meshlets[group.x] * 12 + i];
    mesh.vertices[i] = Vertex(at, at.xy);
  }
  workgroupBarrier();
  mesh.primitives[id.x] = Primitive(vec3(0, 1, 2) + id.x * 3, mesh.vertices[0].at.w < 0, id.x, payload.tint, group.x);
  mesh.vertex_count = 12;
  mesh.primitive_count = 4;
}

@fragment
fn shade(
  vertex: Vertex,
  @builtin(primitive_index) id: u32,
  @location(1) @per_primitive tint: vec4f,
  @location(2) @per_primitive material: u32,
) -> @location(0) vec4f {
  return tint * vertex.uv.x + f32(id + material);
}
