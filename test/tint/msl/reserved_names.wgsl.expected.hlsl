// shader model 6.0

struct Bounds {
  float2 min;
  float2 max;
  float kernel;
  float float2_;
};

struct address {
  float M_PI_F;
};

struct complex {
  float quad;
};

struct fragment_inputs {
  float4 position : SV_Position;
  float2 coord : TEXCOORD0;
};

cbuffer constant_block : register(b0, space0) { Bounds constant; };
Texture2D<float4> image : register(t1, space0);
SamplerState nearest : register(s2, space0);

float float16(complex vector_float4) {
  return vector_float4.quad;
}

float bias(address thread) {
  return thread.M_PI_F;
}

float4 fragment(fragment_inputs inputs) : SV_Target0 {
  float2 coord = inputs.coord;
  complex value = {constant.kernel};
  address value_1 = {float16(value)};
  float level = bias(value_1);
  float2 rint = round(constant.min + coord);
  return image.SampleLevel(nearest, round(rint), level);
}
