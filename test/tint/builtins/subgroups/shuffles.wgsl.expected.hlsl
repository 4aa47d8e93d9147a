// shader model 6.0

RWByteAddressBuffer data : register(u0, space0);
static uint own_lane;

bool is_active(uint lane) {
  uint4 lanes = WaveActiveBallot(true);
  return (lane < 128u) & (((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u);
}

[numthreads(1, 1, 1)]
void main() {
  uint lane = WaveGetLaneIndex();
  own_lane = lane;
  int2 a = asint(data.Load2(0u));
  bool has_source = is_active(1u);
  int2 moved = WaveReadLaneAt(a, 1u);
  data.Store2(0u, asuint(select(has_source, moved, a)));
  int2 value = WaveReadLaneFirst(a);
  data.Store2(8u, asuint(value));
  uint source_lane = uint(a.x);
  bool has_source_1 = is_active(source_lane);
  int2 value_1 = WaveReadLaneAt(a, select(has_source_1, source_lane, own_lane));
  data.Store2(16u, asuint(value_1));
  bool has_source_2 = is_active(own_lane - 1u);
  int2 moved_1 = WaveReadLaneAt(a, WaveGetLaneIndex() - 1u);
  data.Store2(24u, asuint(select(has_source_2, moved_1, a)));
  bool has_source_3 = is_active(own_lane + 2u);
  int2 moved_2 = WaveReadLaneAt(a, WaveGetLaneIndex() + 2u);
  data.Store2(32u, asuint(select(has_source_3, moved_2, a)));
  bool has_source_4 = is_active(own_lane ^ 3u);
  int2 moved_3 = WaveReadLaneAt(a, WaveGetLaneIndex() ^ 3u);
  data.Store2(40u, asuint(select(has_source_4, moved_3, a)));
}
