// shader model 6.2

RWByteAddressBuffer matrix_ : register(u0, space0);

float2x2 matrix_load(uint offset) {
  return float2x2(asfloat(matrix_.Load2(offset)), asfloat(matrix_.Load2(offset + 8u)));
}

void matrix_store(uint offset, float2x2 value) {
  matrix_.Store2(offset, asuint(value[0]));
  matrix_.Store2(offset + 8u, asuint(value[1]));
}

[numthreads(1, 1, 1)]
void main() {
  matrix_store(0u, matrix_load(0u) + float2x2(float16_t2x2(matrix_load(0u) - transpose(matrix_load(0u)))));
  matrix_store(0u, matrix_load(0u) * 2.0f);
}
