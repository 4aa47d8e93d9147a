// shader model 6.0

struct Values {
  uint64_t2 whole;
  double real;
};

RWByteAddressBuffer values : register(u0, space0);
static uint own_lane;

uint64_t2 values_load(uint offset) {
  uint2 pair = values.Load2(offset);
  uint2 pair_1 = values.Load2(offset + 8u);
  return uint64_t2(uint64_t(pair.x) | (uint64_t(pair.y) << 32u), uint64_t(pair_1.x) | (uint64_t(pair_1.y) << 32u));
}

Values values_load_1(uint offset) {
  uint2 words = values.Load2(offset + 16u);
  Values value = {values_load(offset), asdouble(words.x, words.y)};
  return value;
}

bool is_active(uint lane) {
  uint4 lanes = WaveActiveBallot(true);
  return (lane < 128u) & (((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u);
}

void values_store(uint offset, uint64_t2 value) {
  uint64_t value_1 = value.x;
  values.Store2(offset, uint2(uint(value_1), uint(value_1 >> 32u)));
  uint64_t value_2 = value.y;
  values.Store2(offset + 8u, uint2(uint(value_2), uint(value_2 >> 32u)));
}

uint2 words_of_double(double value) {
  uint low = 0u;
  uint high = 0u;
  asuint(value, low, high);
  return uint2(low, high);
}

void values_store_1(uint offset, Values value) {
  values_store(offset, value.whole);
  values.Store2(offset + 16u, words_of_double(value.real));
}

[numthreads(4, 1, 1)]
void main(uint index : SV_GroupIndex) {
  uint lane = WaveGetLaneIndex();
  own_lane = lane;
  Values own = values_load_1(index * 32u);
  uint64_t2 result = WaveActiveSum(own.whole);
  uint64_t2 result_1 = WaveActiveBitOr(own.whole);
  double value = own.real;
  bool has_source = is_active(own_lane ^ 1u);
  double moved = WaveReadLaneAt(value, WaveGetLaneIndex() ^ 1u);
  double result_2 = select(has_source, moved, value);
  Values value_1 = {result ^ result_1, result_2};
  values_store_1(index * 32u, value_1);
}
