// shader model 6.5

struct Vertex {
  float4 at;
  float2 uv;
};

struct Primitive {
  uint3 corners;
  bool is_culled;
  uint id;
  float4 tint;
  uint material;
};

struct Mesh {
  Vertex vertices_[12];
  Primitive primitives_[4];
  uint vertex_count;
  uint primitive_count;
};

struct TaskPayload {
  uint words[16];
  uint3 num_workgroups;
};

struct shade_inputs {
  float4 at : SV_Position;
  float2 uv : TEXCOORD0;
  nointerpolation float4 tint : TEXCOORD1;
  nointerpolation uint material : TEXCOORD2;
};

struct build_vertex_outputs {
  float4 at : SV_Position;
  float2 uv : TEXCOORD0;
};

struct build_primitive_outputs {
  nointerpolation float4 tint : TEXCOORD1;
  nointerpolation uint material : TEXCOORD2;
  uint id : SV_PrimitiveID;
  bool is_culled : SV_CullPrimitive;
};

ByteAddressBuffer positions : register(t0, space0);
groupshared TaskPayload payload_;
groupshared Mesh mesh;
groupshared uint3 mesh_grid;
static uint positions_size;

void choose_payload(uint slot_index, uint meshlet) {
  payload_.words[slot_index + 5u] = meshlet;
}

uint3 cull_body(uint index, uint3 id) {
  choose_payload(min(index, 7u), id.x);
  if (index != 0u) {
    return (uint3)0;
  }
  uint4 words = positions.Load4(0u);
  payload_.words[0] = words.x;
  payload_.words[1] = words.y;
  payload_.words[2] = words.z;
  payload_.words[3] = words.w;
  payload_.words[4] = uint(true);
  return uint3(positions_size / 16u / 12u, 1u, 1u);
}

[numthreads(8, 1, 1)]
void cull(uint index : SV_GroupIndex, uint3 id : SV_DispatchThreadID) {
  if (index < 1u) {
    payload_.num_workgroups = (uint3)0;
    mesh_grid = (uint3)0;
  }
  for (uint i = index; i < 16u; i += 8u) {
    payload_.words[i] = 0u;
  }
  GroupMemoryBarrierWithGroupSync();
  uint view_bytes = 0u;
  positions.GetDimensions(view_bytes);
  positions_size = view_bytes;
  uint3 result = cull_body(index, id);
  if (index == 0u) {
    mesh_grid = select(all(result <= (uint3)65535u) & (result.z <= 4194304u / max(result.x, 1u) / max(result.y, 1u)), result, (uint3)0);
  }
  GroupMemoryBarrierWithGroupSync();
  uint3 grid = mesh_grid;
  payload_.num_workgroups = grid;
  DispatchMesh(grid.x, grid.y, grid.z, payload_);
}

void build_body(uint3 id, uint3 group) {
  if (!(payload_.words[4] != 0u)) {
    return;
  }
  for (uint i = id.x; i < 12u; i += 4u) {
    float4 at = asfloat(positions.Load4(min(payload_.words[min(group.x, 7u) + 5u] * 12u + i, positions_size / 16u - 1u) * 16u));
    Vertex value = {at, at.xy};
    mesh.vertices_[i] = value;
  }
  GroupMemoryBarrierWithGroupSync();
  Primitive value = {uint3(0u, 1u, 2u) + id.x * 3u, mesh.vertices_[0].at.w < 0.0f, id.x, asfloat(uint4(payload_.words[0], payload_.words[1], payload_.words[2], payload_.words[3])), group.x};
  mesh.primitives_[min(id.x, 3u)] = value;
  mesh.vertex_count = 12u;
  mesh.primitive_count = 4u;
}

[outputtopology("triangle")]
[numthreads(4, 1, 1)]
void build(uint3 id : SV_GroupThreadID, uint3 group : SV_GroupID, uint local_index : SV_GroupIndex, in payload TaskPayload received, out vertices build_vertex_outputs vertex_outputs[12], out indices uint3 corners[4], out primitives build_primitive_outputs primitive_outputs[4]) {
  for (uint i = local_index; i < 16u; i += 4u) {
    payload_.words[i] = received.words[i];
  }
  if (local_index == 0u) {
    payload_.num_workgroups = received.num_workgroups;
  }
  GroupMemoryBarrierWithGroupSync();
  if (local_index < 1u) {
    mesh.vertex_count = 0u;
    mesh.primitive_count = 0u;
  }
  mesh.primitives_[local_index] = (Primitive)0;
  for (uint i_1 = local_index; i_1 < 12u; i_1 += 4u) {
    mesh.vertices_[i_1] = (Vertex)0;
  }
  GroupMemoryBarrierWithGroupSync();
  uint view_bytes = 0u;
  positions.GetDimensions(view_bytes);
  positions_size = view_bytes;
  build_body(id, group);
  GroupMemoryBarrierWithGroupSync();
  uint vertex_count = min(mesh.vertex_count, 12u);
  uint primitive_count = select(vertex_count == 0u, 0u, min(mesh.primitive_count, 4u));
  SetMeshOutputCounts(vertex_count, primitive_count);
  for (uint i_2 = local_index; i_2 < vertex_count; i_2 += 4u) {
    uint index = i_2;
    Vertex element = mesh.vertices_[index];
    vertex_outputs[index].at = element.at;
    vertex_outputs[index].uv = element.uv;
  }
  for (uint i_3 = local_index; i_3 < primitive_count; i_3 += 4u) {
    uint index = i_3;
    Primitive element = mesh.primitives_[index];
    corners[index] = min(element.corners, (uint3)(vertex_count - 1u));
    primitive_outputs[index].tint = element.tint;
    primitive_outputs[index].material = element.material;
    primitive_outputs[index].id = element.id;
    primitive_outputs[index].is_culled = element.is_culled;
  }
}

float4 shade(shade_inputs inputs, uint id : SV_PrimitiveID) : SV_Target0 {
  float2 uv = inputs.uv;
  float4 tint = inputs.tint;
  uint material = inputs.material;
  return tint * uv.x + float(id + material);
}
