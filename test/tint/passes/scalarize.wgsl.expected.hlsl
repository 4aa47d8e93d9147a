// shader model 6.0

RWByteAddressBuffer real : register(u0, space0);
RWByteAddressBuffer signed_ : register(u1, space0);
static uint own_lane;

bool is_active(uint lane) {
  uint4 lanes = WaveActiveBallot(true);
  return (lane < 128u) & (((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u);
}

[numthreads(4, 1, 1)]
void main() {
  uint lane = WaveGetLaneIndex();
  own_lane = lane;
  float2 operand = asfloat(real.Load2(0u));
  float2 operand_1 = float2(frac(operand.x), frac(operand.y));
  real.Store2(0u, asuint(float2(rsqrt(operand_1.x), rsqrt(operand_1.y)) * dot(asfloat(real.Load2(0u)), asfloat(real.Load2(0u)))));
  int2 operand_2 = asint(signed_.Load2(0u));
  int2 operand_3 = int2(asint(reversebits(asuint(operand_2.x))), asint(reversebits(asuint(operand_2.y))));
  int value = WaveActiveMax(operand_3.x);
  int value_1 = WaveActiveMax(operand_3.y);
  int2 result = int2(value, value_1);
  uint operand_4 = lane ^ 1u;
  bool has_source = is_active(operand_4);
  int value_2 = WaveReadLaneAt(result.x, select(has_source, operand_4, own_lane));
  bool has_source_1 = is_active(operand_4);
  int value_3 = WaveReadLaneAt(result.y, select(has_source_1, operand_4, own_lane));
  signed_.Store2(0u, asuint(int2(value_2, value_3)));
}
