// shader model 6.0

RWByteAddressBuffer longs : register(u0, space0);
RWByteAddressBuffer bits : register(u1, space0);

int64_t checked_divide(int64_t a, int64_t b) {
  int64_t divisor = select((b == 0ll) | ((a == (-9223372036854775807ll - 1ll)) & (b == -1ll)), 1ll, b);
  return a / divisor;
}

[numthreads(1, 1, 1)]
void main(uint3 id : SV_GroupID) {
  uint2 pair = longs.Load2(0u);
  uint2 pair_1 = longs.Load2(8u);
  uint2 pair_2 = longs.Load2(8u);
  int64_t value = int64_t(uint64_t(checked_divide(int64_t(uint64_t(pair.x) | (uint64_t(pair.y) << 32u)), int64_t(uint64_t(pair_1.x) | (uint64_t(pair_1.y) << 32u)))) + ((uint64_t(pair_2.x) | (uint64_t(pair_2.y) << 32u)) << (id.x & 63u)));
  uint64_t bits_1 = uint64_t(value);
  longs.Store2(0u, uint2(uint(bits_1), uint(bits_1 >> 32u)));
  uint2 pair_3 = bits.Load2(0u);
  uint64_t bits_2 = uint64_t(pair_3.x) | (uint64_t(pair_3.y) << 32u);
  uint2 pair_4 = bits.Load2(0u);
  uint64_t value_1 = uint64_t(countbits(uint(bits_2)) + countbits(uint(bits_2 >> 32u))) + (uint64_t(pair_4.x) | (uint64_t(pair_4.y) << 32u)) % max(uint64_t(id.y), 1ull) + uint64_t(clamp(float(id.z), 0.0f, 1.8446743e19f));
  bits.Store2(0u, uint2(uint(value_1), uint(value_1 >> 32u)));
}
