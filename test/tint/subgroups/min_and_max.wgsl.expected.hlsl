// shader model 6.0

RWByteAddressBuffer data : register(u0, space0);

[numthreads(64, 1, 1)]
void main() {
  int result = WaveActiveMax(asint(data.Load(0u)));
  data.Store(0u, asuint(result));
  uint2 result_1 = WaveActiveMax(data.Load2(8u));
  data.Store2(8u, result_1);
  float result_2 = WaveActiveMax(asfloat(data.Load(16u)));
  data.Store(16u, asuint(result_2));
}
