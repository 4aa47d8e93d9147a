// shader model 6.1

struct Corners {
  float3 colors[3];
  uint nearest;
};

struct main_inputs {
  float4 position : SV_Position;
  nointerpolation float3 colors : TEXCOORD0;
  nointerpolation uint nearest : TEXCOORD1;
  nointerpolation uint ids : TEXCOORD2;
};

float4 main(main_inputs inputs) : SV_Target0 {
  float3 colors[3] = {GetAttributeAtVertex(inputs.colors, 0u), GetAttributeAtVertex(inputs.colors, 1u), GetAttributeAtVertex(inputs.colors, 2u)};
  uint nearest = inputs.nearest;
  uint ids[3] = {GetAttributeAtVertex(inputs.ids, 0u), GetAttributeAtVertex(inputs.ids, 1u), GetAttributeAtVertex(inputs.ids, 2u)};
  return float4(colors[min(nearest, 2u)], float(ids[2]));
}
