// shader model 6.0

cbuffer orbit_block : register(b0, space0) { uint4 orbit[3]; };
RWByteAddressBuffer position : register(u1, space0);
RWByteAddressBuffer words : register(u2, space0);

double2 orbit_load(uint offset) {
  uint2 words_1 = orbit[offset / 16u].xy;
  uint2 words_2 = orbit[offset / 16u].zw;
  return double2(asdouble(words_1.x, words_1.y), asdouble(words_2.x, words_2.y));
}

double2x2 orbit_load_1(uint offset) {
  return double2x2(orbit_load(offset), orbit_load(offset + 16u));
}

double2 position_load(uint offset) {
  uint2 words_3 = position.Load2(offset);
  uint2 words_4 = position.Load2(offset + 8u);
  return double2(asdouble(words_3.x, words_3.y), asdouble(words_4.x, words_4.y));
}

double2 multiply(double2x2 left, double2 right) {
  return left[0] * right.x + left[1] * right.y;
}

uint2 words_of_double(double value) {
  uint low = 0u;
  uint high = 0u;
  asuint(value, low, high);
  return uint2(low, high);
}

void position_store(uint offset, double2 value) {
  position.Store2(offset, words_of_double(value.x));
  position.Store2(offset + 8u, words_of_double(value.y));
}

double clamp_(double x, double y, double z) {
  return min(max(x, y), z);
}

[numthreads(1, 1, 1)]
void main() {
  uint2 words_5 = orbit[0].zw;
  position_store(0u, multiply(orbit_load_1(16u), position_load(0u)) * asdouble(words_5.x, words_5.y) + double(asint(orbit[0].x)) * 0.1L);
  uint2 words_6 = position.Load2(0u);
  uint2 words_7 = position.Load2(8u);
  words.Store2(0u, words_of_double(asdouble(words_6.x, words_6.y)) + uint(clamp_(asdouble(words_7.x, words_7.y), 0.0L, 4294967295.0L)));
}
