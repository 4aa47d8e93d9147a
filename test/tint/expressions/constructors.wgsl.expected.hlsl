// shader model 6.0

struct Frame {
  float4 origin;
  float2x2 axes;
  float weights[2];
};

RWByteAddressBuffer out_ : register(u0, space0);

void out_store(uint offset, float2x2 value) {
  out_.Store2(offset, asuint(value[0]));
  out_.Store2(offset + 8u, asuint(value[1]));
}

void out_store_1(uint offset, float value[2]) {
  out_.Store(offset, asuint(value[0]));
  out_.Store(offset + 4u, asuint(value[1]));
}

void out_store_2(uint offset, Frame value) {
  out_.Store4(offset, asuint(value.origin));
  out_store(offset + 16u, value.axes);
  out_store_1(offset + 32u, value.weights);
}

[numthreads(1, 1, 1)]
void main() {
  float x = asfloat(out_.Load(0u));
  float value[2] = {x, 2.0f};
  Frame value_1 = {float4(x, (float2)x, 1.0f), float2x2(float2(x, 0.0f), float2(0.0f, x)), value};
  out_store_2(0u, value_1);
}
