// shader model 6.0

RWByteAddressBuffer value : register(u0, space0);

bool is_active(uint lane) {
  uint4 lanes = WaveActiveBallot(true);
  return (lane < 128u) & (((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u);
}

[numthreads(64, 1, 1)]
void main() {
  float2 value_1 = asfloat(value.Load2(0u));
  bool has_source = is_active(3u);
  float2 moved = WaveReadLaneAt(value_1, 3u);
  float2 result = select(has_source, moved, value_1);
  float2 value_2 = WaveReadLaneFirst(result);
  value.Store2(0u, asuint(value_2));
}
