// shader model 6.0

struct main_inputs {
  float4 position : SV_Position;
  float2 uv : TEXCOORD0;
  nointerpolation uint material : TEXCOORD1;
};

Texture2D<float4> images[8] : register(t0, space1000);
SamplerState samplers[2] : register(s0, space2000);
cbuffer chosen_block : register(b0, space2) { uint chosen; };

float4 shade_images(uint image_index, float2 uv) {
  return images[NonUniformResourceIndex(image_index)].Sample(samplers[min(chosen, 1u)], uv);
}

float4 main(main_inputs inputs) : SV_Target0 {
  float2 uv = inputs.uv;
  uint material = inputs.material;
  return shade_images(min(material, 7u), uv);
}
