// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
ByteAddressBuffer tall : register(t1, space0);
ByteAddressBuffer wide : register(t2, space0);

float2x3 tall_load(uint offset) {
  return float2x3(asfloat(tall.Load3(offset)), asfloat(tall.Load3(offset + 16u)));
}

float3x2 wide_load(uint offset) {
  return float3x2(asfloat(wide.Load2(offset)), asfloat(wide.Load2(offset + 8u)), asfloat(wide.Load2(offset + 16u)));
}

[numthreads(1, 1, 1)]
void main() {
  float3x3 square = mul(wide_load(0u) - 0.5f * wide_load(0u), tall_load(0u) + tall_load(0u) * 2.0f);
  out_.Store3(0u, asuint(mul(asfloat(out_.Load3(0u)), square) + mul(square, asfloat(out_.Load3(0u)))));
}
