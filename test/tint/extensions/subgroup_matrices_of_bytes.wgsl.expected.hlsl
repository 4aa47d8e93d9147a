// shader model 6.10
#include <dx/linalg.h>

typedef dx::linalg::Matrix<dx::linalg::ComponentType::I8, 8, 16, dx::linalg::MatrixUse::A, dx::linalg::MatrixScope::Wave> WaveMatrix_left_i8_16x8;
typedef dx::linalg::Matrix<dx::linalg::ComponentType::I8, 16, 8, dx::linalg::MatrixUse::B, dx::linalg::MatrixScope::Wave> WaveMatrix_right_i8_8x16;
typedef dx::linalg::Matrix<dx::linalg::ComponentType::I32, 8, 8, dx::linalg::MatrixUse::Accumulator, dx::linalg::MatrixScope::Wave> WaveMatrix_result_i32_8x8;
typedef dx::linalg::Matrix<dx::linalg::ComponentType::U8, 8, 16, dx::linalg::MatrixUse::A, dx::linalg::MatrixScope::Wave> WaveMatrix_left_u8_16x8;
typedef dx::linalg::Matrix<dx::linalg::ComponentType::I32, 8, 16, dx::linalg::MatrixUse::A, dx::linalg::MatrixScope::Wave> WaveMatrix_left_i32_16x8;

RWByteAddressBuffer words : register(u0, space0);
cbuffer bias_block : register(b1, space0) { int bias; };

WaveMatrix_left_i8_16x8 add(WaveMatrix_left_i8_16x8 matrix_, int other) {
  WaveMatrix_left_i32_16x8 result = matrix_.Cast<dx::linalg::ComponentType::I32>();
  uint count = result.Length();
  for (uint i = 0u; i < count; i++) {
    uint index = i;
    result.Set(index, asint((asuint(result.Get(index)) + asuint(other)) << 24u) >> 24u);
  }
  return result.Cast<dx::linalg::ComponentType::I8>();
}

WaveMatrix_result_i32_8x8 multiply_add(WaveMatrix_left_i8_16x8 left, WaveMatrix_right_i8_8x16 right, WaveMatrix_result_i32_8x8 addend) {
  WaveMatrix_result_i32_8x8 sum = addend;
  sum.MultiplyAccumulate(left, right);
  return sum;
}

[numthreads(64, 1, 1)]
void main() {
  WaveMatrix_left_i8_16x8 left = WaveMatrix_left_i8_16x8::Load<16>(words, 0u, 16u, dx::linalg::MatrixLayout::RowMajor);
  WaveMatrix_right_i8_8x16 right = WaveMatrix_right_i8_8x16::Load<16>(words, 128u, 16u, dx::linalg::MatrixLayout::ColMajor);
  WaveMatrix_left_i8_16x8 result = add(left, clamp(bias, -128, 127));
  WaveMatrix_result_i32_8x8 zeros = WaveMatrix_result_i32_8x8::Splat(0);
  WaveMatrix_result_i32_8x8 product = multiply_add(result, right, zeros);
  product.Store<16>(words, 256u, 32u, dx::linalg::MatrixLayout::RowMajor);
  WaveMatrix_left_u8_16x8 result_1 = WaveMatrix_left_u8_16x8::Splat(255u);
  result_1.Store<16>(words, 512u, 16u, dx::linalg::MatrixLayout::RowMajor);
}
