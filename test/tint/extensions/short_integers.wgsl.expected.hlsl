// shader model 6.2

RWByteAddressBuffer values : register(u0, space0);
cbuffer given_block : register(b1, space0) { uint4 given[2]; };
groupshared int16_t scratch[4];
static uint16_t count = uint16_t(65535);
static uint own_lane;

int16_t checked_divide(int16_t a, int16_t b) {
  int16_t divisor = select((b == int16_t(0)) | ((a == int16_t(-32768)) & (b == int16_t(-1))), int16_t(1), b);
  return a / divisor;
}

int16_t signed_remainder(int16_t a, int16_t b) {
  return a - a / b * b;
}

[numthreads(4, 1, 1)]
void arithmetic(uint local_index : SV_GroupIndex) {
  scratch[local_index] = int16_t(0);
  GroupMemoryBarrierWithGroupSync();
  uint words = given[0].x;
  int16_t a = asint16(uint16_t2(uint2(words, words >> 16u))).x;
  uint words_1 = given[0].x;
  uint16_t b = uint16_t2(uint2(words_1, words_1 >> 16u)).y;
  values.Store(0u, asint16((uint16_t(0) - asuint16(a)) * asuint16(a) + asuint16(checked_divide(a, values.Load<int16_t>(0u))) - asuint16(signed_remainder(a, int16_t(-3))) + (asuint16(a) << (uint(b) & 15u)) + asuint16(a >> 3u) + asuint16(max(a, asint16(uint16_t(0) - asuint16(a)))) + asuint16(int16_t(sign(a)))));
  values.Store(2u, b * b + b / max(count, uint16_t(1)) - b % max(values.Load<uint16_t>(2u), uint16_t(1)) + (~b ^ uint16_t(65280)) + min(max(b, uint16_t(2)), count));
  uint words_2 = given[1].x;
  uint words_3 = given[1].x;
  uint words_4 = given[1].x;
  values.Store(16u, select(asint16(uint16_t2(uint2(words_4, words_4 >> 16u))) < values.Load<int16_t2>(16u), asint16(uint16_t(0) - uint16_t2(uint2(words_3, words_3 >> 16u))), max(asint16(uint16_t2(uint2(words_2, words_2 >> 16u))), (int16_t2)int16_t(-3))));
  uint2 words_5 = given[0].zw;
  values.Store(8u, values.Load<uint16_t3>(8u) + uint16_t4(uint4(words_5.x, words_5.x >> 16u, words_5.y, words_5.y >> 16u)).xyz * uint16_t(3));
  count += uint16_t(1);
  scratch[min(uint(b), 3u)] = a;
  switch (int(a)) {
    case -1:
    case 2: {
      values.Store(min(uint(int(a)), 2u) * 2u + 20u, b);
      break;
    }
    default: {
      values.Store(0u, asint16(asuint16(values.Load<int16_t>(0u)) + asuint16(scratch[1])));
      break;
    }
  }
}

[numthreads(4, 1, 1)]
void conversions() {
  uint words = given[1].x;
  uint2 fields = uint2(uint16_t2(uint2(words, words >> 16u)));
  uint word = fields.x | (fields.y << 16u);
  uint words_1 = given[0].x;
  uint words_2 = given[0].x;
  values.Store(0u, asint16(asuint16(int16_t(clamp(float(uint16_t2(uint2(words_1, words_1 >> 16u)).y) * 3.0f, -32768.0f, 32767.0f))) + asuint16(int16_t(clamp(float16_t(float(asint16(uint16_t2(uint2(words_2, words_2 >> 16u))).x)), -32768.0h, 32752.0h))) + asuint16(int16_t(word)) + asuint16(asint16(float16_t(float(word)))) + asuint16(int16_t(word > 1u))));
  uint words_3 = given[0].x;
  uint2 words_4 = uint2(word, 1u);
  values.Store(2u, uint16_t(asint16(uint16_t2(uint2(words_3, words_3 >> 16u))).x) + uint16_t2(uint2(word, word >> 16u)).y + uint16_t4(uint4(words_4.x, words_4.x >> 16u, words_4.y, words_4.y >> 16u)).z);
  uint2 words_5 = given[0].zw;
  uint words_6 = given[0].x;
  values.Store(8u, uint16_t3(asint(asuint(int3(uint16_t4(uint4(words_5.x, words_5.x >> 16u, words_5.y, words_5.y >> 16u)).xyz)) - asuint((int3)int(asint16(uint16_t2(uint2(words_6, words_6 >> 16u))).x)))));
}

int extract_bits(int value, uint offset, uint count_1) {
  return select(count_1 == 0u, int(0), asint(uint(value) << ((32u - offset - count_1) & 31u)) >> ((32u - count_1) & 31u));
}

uint insert_bits(uint value, uint bits_1, uint offset, uint count_2) {
  uint start = offset & 31u;
  uint mask = select(count_2 == 32u, 4294967295u, (1u << (count_2 & 31u)) - 1u) << start;
  return ((bits_1 << start) & mask) | (value & ~mask);
}

bool is_active(uint lane) {
  uint4 lanes = WaveActiveBallot(true);
  return (lane < 128u) & (((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u);
}

[numthreads(4, 1, 1)]
void bits() {
  uint lane = WaveGetLaneIndex();
  own_lane = lane;
  uint words = given[0].x;
  int16_t a = asint16(uint16_t2(uint2(words, words >> 16u))).x;
  uint words_1 = given[0].x;
  uint16_t b = uint16_t2(uint2(words_1, words_1 >> 16u)).y;
  uint offset = min(uint(b), 16u);
  uint words_2 = given[1].x;
  uint words_3 = given[1].x;
  values.Store(0u, asint16(asuint16(int16_t(31u - firstbithigh(uint(uint16_t(a))) - 16u)) + asuint16(int16_t(asint(firstbithigh(int(a))))) + asuint16(int16_t(extract_bits(int(a), offset, min(4u, 16u - offset)))) + asuint16(int16_t(asint(dot(asuint(int2(asint16(uint16_t2(uint2(words_2, words_2 >> 16u))))), asuint(int2(asint16(uint16_t2(uint2(words_3, words_3 >> 16u)))))))))));
  uint offset_1 = min(3u, 16u);
  values.Store(2u, uint16_t(min(firstbitlow(uint(b) | 65536u), 32u)) + uint16_t(countbits(uint(b))) + uint16_t(firstbitlow(uint(b))) + uint16_t(insert_bits(uint(b), uint(count), offset_1, min(uint(a), 16u - offset_1))));
  uint2 words_4 = given[0].zw;
  uint3 value = WaveActiveSum(uint3(uint16_t4(uint4(words_4.x, words_4.x >> 16u, words_4.y, words_4.y >> 16u)).xyz));
  uint16_t3 result = uint16_t3(value);
  bool has_source = is_active(1u);
  uint value_1 = WaveReadLaneAt(uint(b), select(has_source, 1u, own_lane));
  uint16_t result_1 = uint16_t(value_1);
  uint2 words_5 = given[0].zw;
  values.Store(8u, uint16_t3(reversebits(uint3(uint16_t4(uint4(words_5.x, words_5.x >> 16u, words_5.y, words_5.y >> 16u)).xyz)) >> (uint3)16u) + result + result_1);
}
