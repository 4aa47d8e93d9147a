// shader model 6.0

struct Varyings {
  uint id;
  float3 normal;
  float2 uv;
  float4 position;
};

struct vertex_inputs {
  float4 position : TEXCOORD0;
};

struct vertex_outputs {
  float4 position : SV_Position;
  float2 uv : TEXCOORD0;
  nointerpolation uint id : TEXCOORD2;
};

struct SystemValues {
  uint3 num_workgroups;
  uint first_vertex;
  uint first_instance;
};

struct fragment_inputs {
  float4 position : SV_Position;
  float2 uv : TEXCOORD0;
  nointerpolation uint id : TEXCOORD2;
};

cbuffer system_values_block : register(b1, space3) { SystemValues system_values; };

vertex_outputs vertex(vertex_inputs inputs, uint id : SV_InstanceID) {
  uint id_1 = id + system_values.first_instance;
  float4 position = inputs.position;
  Varyings result = {id_1, position.xyz, position.xy, position};
  vertex_outputs value = {result.position, result.uv, result.id};
  return value;
}

float4 fragment(fragment_inputs inputs) : SV_Target0 {
  uint id = inputs.id;
  float2 uv = inputs.uv;
  return float4(uv, float(id), 1.0f);
}
