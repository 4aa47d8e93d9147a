// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);
ByteAddressBuffer matrix_ : register(t1, space0);

float2x2 matrix_load(uint offset) {
  return float2x2(asfloat(matrix_.Load2(offset)), asfloat(matrix_.Load2(offset + 8u)));
}

[numthreads(1, 1, 1)]
void main() {
  float2x2 m = matrix_load(0u);
  m += matrix_load(0u);
  m = mul(matrix_load(0u), m);
  m *= 2.0f;
  out_.Store2(0u, asuint(asfloat(out_.Load2(0u)) + 1.0f));
  out_.Store2(0u, asuint(mul(m, asfloat(out_.Load2(0u)))));
}
