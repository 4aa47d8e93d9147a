// shader model 6.0

RWByteAddressBuffer data : register(u0, space0);

float3x2 data_load(uint offset) {
  return float3x2(asfloat(data.Load2(offset)), asfloat(data.Load2(offset + 8u)), asfloat(data.Load2(offset + 16u)));
}

void data_store(uint offset, float2x3 value) {
  data.Store3(offset, asuint(value[0]));
  data.Store3(offset + 16u, asuint(value[1]));
}

float2x2 data_load_1(uint offset) {
  return float2x2(asfloat(data.Load2(offset)), asfloat(data.Load2(offset + 8u)));
}

float3x3 data_load_2(uint offset) {
  return float3x3(asfloat(data.Load3(offset)), asfloat(data.Load3(offset + 16u)), asfloat(data.Load3(offset + 32u)));
}

float4x4 data_load_3(uint offset) {
  return float4x4(asfloat(data.Load4(offset)), asfloat(data.Load4(offset + 16u)), asfloat(data.Load4(offset + 32u)), asfloat(data.Load4(offset + 48u)));
}

[numthreads(1, 1, 1)]
void main() {
  data_store(32u, transpose(data_load(0u)));
  data.Store3(192u, asuint(float3(determinant(data_load_1(64u)), determinant(data_load_2(80u)), determinant(data_load_3(128u)))));
}
