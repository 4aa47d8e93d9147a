// shader model 6.0

struct modf_result {
  float2 fract;
  float2 whole;
};

struct modf_result_1 {
  float fract;
  float whole;
};

static const modf_result preset = {float2(0.5f, -0.25f), float2(1.0f, -2.0f)};

RWByteAddressBuffer data : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  modf_result parts = preset;
  data.Store2(0u, asuint(parts.whole));
  float2 value = asfloat(data.Load2(8u));
  float2 whole = trunc(value);
  modf_result value_1 = {value - whole, whole};
  parts = value_1;
  data.Store2(8u, asuint(parts.fract));
  float value_2 = asfloat(data.Load(20u));
  float whole_1 = trunc(value_2);
  modf_result_1 value_3 = {value_2 - whole_1, whole_1};
  data.Store(16u, asuint(value_3.whole));
}
