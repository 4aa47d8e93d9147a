// shader model 6.0

RWByteAddressBuffer values : register(u0, space0);

int2 signed_remainder(int2 a, int2 b) {
  return a - a / b * b;
}

[numthreads(1, 1, 1)]
void main() {
  int2 pair = asint(values.Load2(0u));
  uint count = values.Load(8u);
  values.Store2(0u, asuint(-pair / pair.yx + signed_remainder(pair, (int2)3) * int(asfloat(values.Load(12u)))));
  bool condition = count != 0u;
  if (condition) {
    condition = 100u / count > 1u;
  }
  values.Store(8u, uint(condition) << count);
}
