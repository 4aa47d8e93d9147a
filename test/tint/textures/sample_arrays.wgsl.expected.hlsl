// shader model 6.0

struct main_inputs {
  float4 position : SV_Position;
  float3 at : TEXCOORD0;
  nointerpolation int layer : TEXCOORD1;
};

SamplerState linear_ : register(s0, space0);
Texture2DArray<float4> images : register(t1, space0);
TextureCubeArray<float4> skies : register(t2, space0);

float4 main(main_inputs inputs) : SV_Target0 {
  float3 at = inputs.at;
  int layer = inputs.layer;
  return images.Sample(linear_, float3(at.xy, float(min(layer, 65535)))) + skies.Sample(linear_, float4(at, float(2u)));
}
