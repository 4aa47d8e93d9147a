// shader model 6.0

struct frexp_result {
  float2 fract;
  int2 exp;
};

struct frexp_result_1 {
  float fract;
  int exp;
};

RWByteAddressBuffer data : register(u0, space0);

frexp_result fraction_and_exponent(float2 value) {
  uint2 bits = asuint(value);
  int2 field = int2((bits >> (uint2)23u) & (uint2)255u);
  frexp_result result = {select(field == (int2)0, (float2)0, asfloat((bits & (uint2)2155872255u) | (uint2)1056964608u)), select(field == (int2)0, (int2)0, field - 126)};
  return result;
}

frexp_result_1 fraction_and_exponent_1(float value) {
  uint bits = asuint(value);
  int field = int((bits >> 23u) & 255u);
  frexp_result_1 result = {select(field == 0, 0.0f, asfloat((bits & 2155872255u) | 1056964608u)), select(field == 0, int(0), field - 126)};
  return result;
}

[numthreads(1, 1, 1)]
void main() {
  frexp_result vector_ = fraction_and_exponent(asfloat(data.Load2(0u)));
  data.Store2(0u, asuint(vector_.fract));
  data.Store2(8u, asuint(float2(vector_.exp)));
  frexp_result_1 scalar = fraction_and_exponent_1(asfloat(data.Load(16u)));
  scalar.exp = asint(asuint(scalar.exp) + 1u);
  data.Store2(16u, asuint(float2(scalar.fract, float(scalar.exp))));
}
