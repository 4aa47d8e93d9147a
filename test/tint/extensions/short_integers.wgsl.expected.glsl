// entry point: arithmetic (compute)
#version 310 es
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require

layout(local_size_x = 4, local_size_y = 1, local_size_z = 1) in;

struct Values {
  int16_t a;
  uint16_t b;
  u16vec3 three;
  i16vec2 pair;
  uint16_t list[3];
};

layout(std430, binding = 0) buffer values_block {
  Values values;
};

layout(std140, binding = 0) uniform given_block {
  uvec4 given[2];
};

shared int16_t scratch[4];

uint16_t count = uint16_t(65535);

int16_t checked_divide(int16_t a, int16_t b) {
  int16_t divisor = (b == int16_t(0) || (a == int16_t(-32768) && b == int16_t(-1))) ? int16_t(1) : b;
  return a / divisor;
}

int16_t signed_remainder(int16_t a, int16_t b) {
  return a - a / b * b;
}

void main() {
  uint local_index = gl_LocalInvocationIndex;
  scratch[local_index] = int16_t(0);
  memoryBarrierShared();
  barrier();
  int16_t a = i16vec2(unpackUint2x16(given[0].x)).x;
  uint16_t b = unpackUint2x16(given[0].x).y;
  values.a = int16_t((uint16_t(0) - uint16_t(a)) * uint16_t(a) + uint16_t(checked_divide(a, values.a)) - uint16_t(signed_remainder(a, int16_t(-3))) + (uint16_t(a) << (uint(b) & 15u)) + uint16_t(a >> 3u) + uint16_t(max(a, int16_t(uint16_t(0) - uint16_t(a)))) + uint16_t(sign(a)));
  values.b = b * b + b / max(count, uint16_t(1)) - b % max(values.b, uint16_t(1)) + (~b ^ uint16_t(65280)) + min(max(b, uint16_t(2)), count);
  values.pair = mix(max(i16vec2(unpackUint2x16(given[1].x)), i16vec2(int16_t(-3))), i16vec2(uint16_t(0) - unpackUint2x16(given[1].x)), lessThan(i16vec2(unpackUint2x16(given[1].x)), values.pair));
  uvec2 words = given[0].zw;
  values.three += u16vec4(unpackUint2x16(words.x), unpackUint2x16(words.y)).xyz * uint16_t(3);
  count += uint16_t(1);
  scratch[min(uint(b), 3u)] = a;
  switch (int(a)) {
    case -1:
    case 2: {
      values.list[min(uint(int(a)), 2u)] = b;
      break;
    }
    default: {
      values.a = int16_t(uint16_t(values.a) + uint16_t(scratch[1]));
      break;
    }
  }
}

// entry point: conversions (compute)
#version 310 es
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require

layout(local_size_x = 4, local_size_y = 1, local_size_z = 1) in;

struct Values {
  int16_t a;
  uint16_t b;
  u16vec3 three;
  i16vec2 pair;
  uint16_t list[3];
};

layout(std430, binding = 0) buffer values_block {
  Values values;
};

layout(std140, binding = 0) uniform given_block {
  uvec4 given[2];
};

void main() {
  uint word = packUint2x16(unpackUint2x16(given[1].x));
  values.a = int16_t(uint16_t(int16_t(clamp(float(unpackUint2x16(given[0].x).y) * 3.0, -32768.0, 32767.0))) + uint16_t(int16_t(clamp(float16_t(i16vec2(unpackUint2x16(given[0].x)).x), -32768.0hf, 32752.0hf))) + uint16_t(int16_t(word)) + float16BitsToUint16(float16_t(word)) + uint16_t(int16_t(word > 1u)));
  uvec2 words = uvec2(word, 1u);
  values.b = uint16_t(i16vec2(unpackUint2x16(given[0].x)).x) + unpackUint2x16(word).y + u16vec4(unpackUint2x16(words.x), unpackUint2x16(words.y)).z;
  uvec2 words_1 = given[0].zw;
  values.three = u16vec3(ivec3(uvec3(ivec3(u16vec4(unpackUint2x16(words_1.x), unpackUint2x16(words_1.y)).xyz)) - uvec3(ivec3(int(i16vec2(unpackUint2x16(given[0].x)).x)))));
}

// entry point: bits (compute)
#version 310 es
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_shuffle : require

layout(local_size_x = 4, local_size_y = 1, local_size_z = 1) in;

struct Values {
  int16_t a;
  uint16_t b;
  u16vec3 three;
  i16vec2 pair;
  uint16_t list[3];
};

layout(std430, binding = 0) buffer values_block {
  Values values;
};

layout(std140, binding = 0) uniform given_block {
  uvec4 given[2];
};

uint16_t count = uint16_t(65535);
uint own_lane = 0u;

uint integer_dot(uvec2 a, uvec2 b) {
  uvec2 products = a * b;
  return products.x + products.y;
}

bool is_active(uint lane) {
  uvec4 lanes = subgroupBallot(true);
  return lane < 128u && ((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u;
}

void main() {
  uint lane = gl_SubgroupInvocationID;
  own_lane = lane;
  int16_t a = i16vec2(unpackUint2x16(given[0].x)).x;
  uint16_t b = unpackUint2x16(given[0].x).y;
  uint offset = min(uint(b), 16u);
  int bits_1 = findMSB(uint(uint16_t(a)));
  int bits_2 = findMSB(int(a));
  values.a = int16_t(uint16_t(int16_t(31u - uint(bits_1) - 16u)) + uint16_t(int16_t(bits_2)) + uint16_t(int16_t(bitfieldExtract(int(a), int(offset), int(min(4u, 16u - offset))))) + uint16_t(int16_t(int(integer_dot(uvec2(ivec2(i16vec2(unpackUint2x16(given[1].x)))), uvec2(ivec2(i16vec2(unpackUint2x16(given[1].x)))))))));
  uint offset_1 = min(3u, 16u);
  int bits_3 = findLSB(uint(b) | 65536u);
  int bits_4 = bitCount(uint(b));
  int bits_5 = findLSB(uint(b));
  values.b = uint16_t(min(uint(bits_3), 32u)) + uint16_t(uint(bits_4)) + uint16_t(uint(bits_5)) + uint16_t(bitfieldInsert(uint(b), uint(count), int(offset_1), int(min(uint(a), 16u - offset_1))));
  uvec2 words = given[0].zw;
  uvec3 value = subgroupAdd(uvec3(u16vec4(unpackUint2x16(words.x), unpackUint2x16(words.y)).xyz));
  u16vec3 result = u16vec3(value);
  bool has_source = is_active(1u);
  uint value_1 = subgroupShuffle(uint(b), has_source ? 1u : own_lane);
  uint16_t result_1 = uint16_t(value_1);
  uvec2 words_1 = given[0].zw;
  values.three = u16vec3(bitfieldReverse(uvec3(u16vec4(unpackUint2x16(words_1.x), unpackUint2x16(words_1.y)).xyz)) >> uvec3(16u)) + result + result_1;
}
