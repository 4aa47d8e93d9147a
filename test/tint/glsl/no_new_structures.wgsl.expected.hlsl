// shader model 6.0

struct modf_result {
  float fract;
  float whole;
};

struct frexp_result {
  float fract;
  int exp;
};

struct main_inputs {
  float4 position : SV_Position;
  float x : TEXCOORD0;
};

Texture2D<float4> image : register(t0, space0);

frexp_result fraction_and_exponent(float value) {
  uint bits = asuint(value);
  int field = int((bits >> 23u) & 255u);
  frexp_result result = {select(field == 0, 0.0f, asfloat((bits & 2155872255u) | 1056964608u)), select(field == 0, int(0), field - 126)};
  return result;
}

uint3 texture_sizes(Texture2D<float4> image_1, uint level) {
  uint3 sizes = (uint3)0;
  image_1.GetDimensions(level, sizes.x, sizes.y, sizes.z);
  return sizes;
}

float4 main(main_inputs inputs) : SV_Target0 {
  float x = inputs.x;
  float whole = trunc(x);
  modf_result parts = {x - whole, whole};
  return float4(parts.fract, parts.whole, fraction_and_exponent(x).fract, float(texture_sizes(image, 0u).z));
}
