// shader model 6.5

struct Vertex {
  float16_t2 uv;
  float distances[5];
  float4 at;
};

struct Line {
  uint2 ends;
};

struct Mesh {
  Vertex vertices_[2];
  Line lines[1];
  uint vertex_count;
  uint line_count;
};

struct SystemValues {
  uint3 num_workgroups;
  uint first_vertex;
  uint first_instance;
};

struct main_vertex_outputs {
  float4 at : SV_Position;
  float2 uv : TEXCOORD0;
  float4 distances : SV_ClipDistance0;
  float distances_1 : SV_ClipDistance1;
};

groupshared Mesh mesh;
cbuffer system_values_block : register(b0, space0) { SystemValues system_values; };

void main_body(uint3 groups, uint view) {
  mesh.vertices_[min(view, 1u)].at = float4(float3(groups), 1.0f);
  mesh.lines[0].ends = uint2(0u, 1u);
  mesh.vertex_count = 2u;
  mesh.line_count = 1u;
}

[outputtopology("line")]
[numthreads(1, 1, 1)]
void main(uint view : SV_ViewID, uint local_index : SV_GroupIndex, uint3 workgroup_id : SV_GroupID, out vertices main_vertex_outputs vertex_outputs[2], out indices uint2 corners[1]) {
  if (workgroup_id.x == 4294967295u) {
    DeviceMemoryBarrier();
  }
  uint3 groups = system_values.num_workgroups;
  mesh.lines[0] = (Line)0;
  mesh.vertex_count = 0u;
  mesh.line_count = 0u;
  for (uint i = 0u; i < 2u; i++) {
    mesh.vertices_[i].uv = (float16_t2)0;
    mesh.vertices_[i].at = (float4)0;
  }
  for (uint i_1 = 0u; i_1 < 10u; i_1++) {
    mesh.vertices_[i_1 / 5u].distances[i_1 % 5u] = 0.0f;
  }
  GroupMemoryBarrierWithGroupSync();
  main_body(groups, view);
  GroupMemoryBarrierWithGroupSync();
  uint vertex_count = min(mesh.vertex_count, 2u);
  uint primitive_count = select(vertex_count == 0u, 0u, min(mesh.line_count, 1u));
  SetMeshOutputCounts(vertex_count, primitive_count);
  for (uint i_2 = local_index; i_2 < vertex_count; i_2++) {
    uint index = i_2;
    Vertex element = mesh.vertices_[index];
    float distances[5] = element.distances;
    vertex_outputs[index].at = element.at;
    vertex_outputs[index].uv = float2(element.uv);
    vertex_outputs[index].distances = float4(distances[0], distances[1], distances[2], distances[3]);
    vertex_outputs[index].distances_1 = distances[4];
  }
  for (uint i_3 = local_index; i_3 < primitive_count; i_3++) {
    uint index = i_3;
    Line element = mesh.lines[index];
    corners[index] = min(element.ends, (uint2)(vertex_count - 1u));
  }
}
