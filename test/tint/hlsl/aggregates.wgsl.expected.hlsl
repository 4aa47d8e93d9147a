// shader model 6.0

struct Ring {
  float2 slots[2];
  float2x2 turn;
};

static const float2x2 table[2] = {(float2x2)0, float2x2(float2(1.0f, 2.0f), float2(3.0f, 4.0f))};

RWByteAddressBuffer data : register(u0, space0);

typedef float2 pair_result[2];
pair_result pair(float x) {
  float2 value[2] = {(float2)x, (float2)(-x)};
  return value;
}

Ring ring(float x) {
  Ring value = {(float2[2])0, float2x2(float2(x, 0.0f), float2(0.0f, x))};
  return value;
}

float first(float2 slots[2]) {
  return slots[0].x;
}

[numthreads(1, 1, 1)]
void main() {
  uint i = uint(clamp(asfloat(data.Load(0u)), 0.0f, 4294967040.0f)) & 1u;
  data.Store(4u, asuint(pair(asfloat(data.Load(4u)))[i].y + ring(asfloat(data.Load(8u))).slots[i].x + ring(asfloat(data.Load(8u))).turn[i][i]));
  data.Store(8u, asuint(0.0f + ((float2)0).y + first((float2[2])0)));
  data.Store(12u, asuint(float2x2(float2(1.0f, 2.0f), float2(3.0f, 4.0f))[i][i] + table[i][i].x));
}
