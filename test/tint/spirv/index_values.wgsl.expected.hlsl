// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

float trace(float2x2 matrix_, float weights[2]) {
  float2x2 doubled = matrix_ * 2.0f;
  float sum = 0.0f;
  for (uint i = 0u; i < 2u; i++) {
    sum += doubled[i][i] * weights[i];
  }
  return sum + transpose(matrix_)[uint(sum > 0.0f)].x;
}

[numthreads(1, 1, 1)]
void main() {
  float value[2] = {asfloat(out_.Load(0u)), 2.0f};
  out_.Store(0u, asuint(trace(float2x2(float2(asfloat(out_.Load(0u)), 0.0f), float2(0.0f, 1.0f)), value)));
}
