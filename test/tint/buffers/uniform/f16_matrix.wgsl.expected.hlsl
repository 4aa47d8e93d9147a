// shader model 6.2

RWByteAddressBuffer out_ : register(u0, space0);
cbuffer basis_block : register(b1, space0) { uint4 basis[2]; };

float16_t2 halves_of_word(uint word) {
  return asfloat16(uint16_t2(uint2(word & 65535u, word >> 16u)));
}

float16_t4x3 basis_load(uint offset) {
  uint2 words = basis[offset / 16u].xy;
  uint2 words_1 = basis[offset / 16u].zw;
  uint2 words_2 = basis[offset / 16u + 1u].xy;
  uint2 words_3 = basis[offset / 16u + 1u].zw;
  return float16_t4x3(float16_t4(halves_of_word(words.x), halves_of_word(words.y)).xyz, float16_t4(halves_of_word(words_1.x), halves_of_word(words_1.y)).xyz, float16_t4(halves_of_word(words_2.x), halves_of_word(words_2.y)).xyz, float16_t4(halves_of_word(words_3.x), halves_of_word(words_3.y)).xyz);
}

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex) {
  out_.Store(0u, mul((float16_t4)1.0h, basis_load(0u)));
  uint4 row = basis[i * 8u / 16u];
  uint index = i * 4u + i;
  uint2 words = select(i * 2u % 4u != 0u, row.zw, row.xy);
  out_.Store(8u, float16_t4(halves_of_word(words.x), halves_of_word(words.y)).xyz * halves_of_word(basis[index * 2u / 16u][index * 2u / 4u % 4u])[index % 2u]);
}
