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
  float a = asfloat(data.Load(0u));
  bool has_source = is_active((own_lane & 4294967292u) | 3u);
  float moved = QuadReadLaneAt(a, 3u);
  data.Store(0u, asuint(select(has_source, moved, a)));
  bool has_source_1 = is_active(own_lane ^ 1u);
  float moved_1 = QuadReadAcrossX(a);
  data.Store(4u, asuint(select(has_source_1, moved_1, a)));
  bool has_source_2 = is_active(own_lane ^ 2u);
  float moved_2 = QuadReadAcrossY(a);
  data.Store(8u, asuint(select(has_source_2, moved_2, a)));
  bool has_source_3 = is_active(own_lane ^ 3u);
  float moved_3 = QuadReadAcrossDiagonal(a);
  data.Store(12u, asuint(select(has_source_3, moved_3, a)));
}
