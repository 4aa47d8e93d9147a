// shader model 6.10
#include <dx/linalg.h>

typedef dx::linalg::Matrix<dx::linalg::ComponentType::F32, 8, 8, dx::linalg::MatrixUse::A, dx::linalg::MatrixScope::Wave> WaveMatrix_left_f32_8x8;
typedef dx::linalg::Matrix<dx::linalg::ComponentType::F32, 8, 8, dx::linalg::MatrixUse::B, dx::linalg::MatrixScope::Wave> WaveMatrix_right_f32_8x8;
typedef dx::linalg::Matrix<dx::linalg::ComponentType::F32, 8, 8, dx::linalg::MatrixUse::Accumulator, dx::linalg::MatrixScope::Wave> WaveMatrix_result_f32_8x8;

RWByteAddressBuffer data : register(u0, space0);
static uint data_size;

typedef WaveMatrix_right_f32_8x8 zero_matrices_result[2];
zero_matrices_result zero_matrices() {
  WaveMatrix_right_f32_8x8 zeros = WaveMatrix_right_f32_8x8::Splat(0.0f);
  WaveMatrix_right_f32_8x8 value[2] = {zeros, zeros};
  return value;
}

WaveMatrix_result_f32_8x8 multiply_add(WaveMatrix_left_f32_8x8 left, WaveMatrix_right_f32_8x8 right, WaveMatrix_result_f32_8x8 addend) {
  WaveMatrix_result_f32_8x8 sum = addend;
  sum.MultiplyAccumulate(left, right);
  return sum;
}

WaveMatrix_result_f32_8x8 product_rights(uint right_index, WaveMatrix_left_f32_8x8 left, WaveMatrix_right_f32_8x8 rights[2]) {
  WaveMatrix_left_f32_8x8 copy = WaveMatrix_left_f32_8x8::Splat(0.0f);
  copy = left;
  WaveMatrix_left_f32_8x8 value = copy;
  WaveMatrix_right_f32_8x8 copy_1 = WaveMatrix_right_f32_8x8::Splat(0.0f);
  copy_1 = rights[right_index];
  WaveMatrix_right_f32_8x8 value_1 = copy_1;
  uint index = min(64u, data_size / 4u - 1u);
  uint length_ = data_size / 4u;
  WaveMatrix_result_f32_8x8 loaded = WaveMatrix_result_f32_8x8::Splat(0.0f);
  if ((64u <= length_) & (index <= length_ - 64u)) {
    uint start = index * 4u;
    WaveMatrix_result_f32_8x8 loaded_1 = WaveMatrix_result_f32_8x8::Splat(0.0f);
    if ((start | 32u) % 16u == 0u) {
      loaded_1 = WaveMatrix_result_f32_8x8::Load<16>(data, start, 32u, dx::linalg::MatrixLayout::ColMajor);
    } else {
      uint count = loaded_1.Length();
      for (uint i = 0u; i < count; i++) {
        uint index_1 = i;
        uint2 at = loaded_1.GetCoordinate(index_1);
        loaded_1.Set(index_1, asfloat(data.Load(start + at.y * 32u + at.x * 4u)));
      }
    }
    loaded = loaded_1;
  }
  WaveMatrix_result_f32_8x8 copy_2 = WaveMatrix_result_f32_8x8::Splat(0.0f);
  copy_2 = loaded;
  WaveMatrix_result_f32_8x8 result = copy_2;
  return multiply_add(value, value_1, result);
}

[numthreads(64, 1, 1)]
void main() {
  uint view_bytes = 0u;
  data.GetDimensions(view_bytes);
  data_size = view_bytes;
  WaveMatrix_left_f32_8x8 left = WaveMatrix_left_f32_8x8::Splat(0.0f);
  WaveMatrix_right_f32_8x8 rights[2] = zero_matrices();
  uint length_ = data_size / 4u;
  WaveMatrix_left_f32_8x8 loaded = WaveMatrix_left_f32_8x8::Splat(0.0f);
  if ((64u <= length_) & (0u <= length_ - 64u)) {
    loaded = WaveMatrix_left_f32_8x8::Load<16>(data, 0u, 32u, dx::linalg::MatrixLayout::ColMajor);
  }
  left = loaded;
  WaveMatrix_result_f32_8x8 result = product_rights(1u, left, rights);
  uint length_1 = data_size / 4u;
  if ((64u <= length_1) & (0u <= length_1 - 64u)) {
    result.Store<16>(data, 0u, 32u, dx::linalg::MatrixLayout::ColMajor);
  }
}
