// shader model 6.0

RWByteAddressBuffer value : register(u0, space0);
static uint own_lane;

bool is_active(uint lane) {
  uint4 lanes = WaveActiveBallot(true);
  return (lane < 128u) & (((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u);
}

[numthreads(64, 1, 1)]
void main() {
  uint lane = WaveGetLaneIndex();
  own_lane = lane;
  uint source_lane = uint(3 - int(lane & 3u));
  bool has_source = is_active(source_lane);
  int mirrored = WaveReadLaneAt(asint(value.Load(0u)), select(has_source, source_lane, own_lane));
  bool has_source_1 = is_active(own_lane + 1u);
  int moved = WaveReadLaneAt(mirrored, WaveGetLaneIndex() + 1u);
  int result = select(has_source_1, moved, mirrored);
  bool has_source_2 = is_active(own_lane - 2u);
  int moved_1 = WaveReadLaneAt(result, WaveGetLaneIndex() - 2u);
  int result_1 = select(has_source_2, moved_1, result);
  bool has_source_3 = is_active(own_lane ^ 1u);
  int moved_2 = WaveReadLaneAt(result_1, WaveGetLaneIndex() ^ 1u);
  value.Store(0u, asuint(select(has_source_3, moved_2, result_1)));
}
