// shader model 6.2

RWByteAddressBuffer out_ : register(u0, space0);
ByteAddressBuffer value : register(t1, space0);

float16_t2 halves_of_word(uint word) {
  return asfloat16(uint16_t2(uint2(word & 65535u, word >> 16u)));
}

uint word_of_halves(float16_t2 pair) {
  uint2 fields = uint2(asuint16(pair));
  return fields.x | (fields.y << 16u);
}

[numthreads(1, 1, 1)]
void main() {
  uint2 words = value.Load2(0u);
  float16_t4 halves = float16_t4(halves_of_word(words.x), halves_of_word(words.y));
  float16_t4 halves_1 = halves.wzyx;
  out_.Store2(0u, uint2(word_of_halves(halves_1.xy), word_of_halves(halves_1.zw)) + value.Load(0u));
}
