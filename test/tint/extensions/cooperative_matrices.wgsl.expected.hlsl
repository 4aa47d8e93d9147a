// shader model 6.10
#include <dx/linalg.h>

typedef dx::linalg::Matrix<dx::linalg::ComponentType::F32, 8, 8, dx::linalg::MatrixUse::B, dx::linalg::MatrixScope::Wave> WaveMatrix_right_f32_8x8;
typedef dx::linalg::Matrix<dx::linalg::ComponentType::F32, 8, 8, dx::linalg::MatrixUse::A, dx::linalg::MatrixScope::Wave> WaveMatrix_left_f32_8x8;
typedef dx::linalg::Matrix<dx::linalg::ComponentType::F32, 8, 8, dx::linalg::MatrixUse::Accumulator, dx::linalg::MatrixScope::Wave> WaveMatrix_result_f32_8x8;

ByteAddressBuffer A : register(t0, space0);
RWByteAddressBuffer C : register(u1, space0);
groupshared float rows[16][8];
static uint A_size;
static uint C_size;

WaveMatrix_right_f32_8x8 right_at_rows(uint start_index, uint start_index_1) {
  uint offset = start_index * 8u + start_index_1;
  WaveMatrix_right_f32_8x8 loaded = WaveMatrix_right_f32_8x8::Splat(0.0f);
  if (offset <= 64u) {
    WaveMatrix_right_f32_8x8 loaded_1 = WaveMatrix_right_f32_8x8::Splat(0.0f);
    __builtin_LinAlg_MatrixLoadFromMemory(loaded_1.__handle, rows[start_index], start_index_1, 8u, dx::linalg::MatrixLayout::RowMajor);
    loaded = loaded_1;
  }
  return loaded;
}

WaveMatrix_result_f32_8x8 multiply_add(WaveMatrix_left_f32_8x8 left, WaveMatrix_right_f32_8x8 right, WaveMatrix_result_f32_8x8 addend) {
  WaveMatrix_result_f32_8x8 sum = addend;
  sum.MultiplyAccumulate(left, right);
  return sum;
}

WaveMatrix_result_f32_8x8 scale(WaveMatrix_result_f32_8x8 matrix_, float other) {
  WaveMatrix_result_f32_8x8 result = matrix_;
  uint count = result.Length();
  for (uint i = 0u; i < count; i++) {
    uint index = i;
    result.Set(index, result.Get(index) * other);
  }
  return result;
}

WaveMatrix_result_f32_8x8 subtract(WaveMatrix_result_f32_8x8 matrix_, WaveMatrix_result_f32_8x8 other) {
  WaveMatrix_result_f32_8x8 result = matrix_;
  uint count = result.Length();
  for (uint i = 0u; i < count; i++) {
    uint index = i;
    result.Set(index, result.Get(index) - other.Get(index));
  }
  return result;
}

WaveMatrix_result_f32_8x8 add(WaveMatrix_result_f32_8x8 matrix_, WaveMatrix_result_f32_8x8 other) {
  WaveMatrix_result_f32_8x8 result = matrix_;
  uint count = result.Length();
  for (uint i = 0u; i < count; i++) {
    uint index = i;
    result.Set(index, result.Get(index) + other.Get(index));
  }
  return result;
}

[numthreads(64, 1, 1)]
void main(uint3 group : SV_GroupID, uint local_index : SV_GroupIndex) {
  for (uint i = local_index; i < 128u; i += 64u) {
    rows[i / 8u][i % 8u] = 0.0f;
  }
  GroupMemoryBarrierWithGroupSync();
  uint view_bytes = 0u;
  A.GetDimensions(view_bytes);
  A_size = view_bytes;
  C.GetDimensions(view_bytes);
  C_size = view_bytes;
  uint index = min(group.x * 64u, A_size / 4u - 1u);
  uint length_ = A_size / 4u;
  WaveMatrix_left_f32_8x8 loaded = WaveMatrix_left_f32_8x8::Splat(0.0f);
  if ((64u <= length_) & (index <= length_ - 64u)) {
    uint start = index * 4u;
    WaveMatrix_left_f32_8x8 loaded_1 = WaveMatrix_left_f32_8x8::Splat(0.0f);
    if ((start | 32u) % 16u == 0u) {
      loaded_1 = WaveMatrix_left_f32_8x8::Load<16>(A, start, 32u, dx::linalg::MatrixLayout::ColMajor);
    } else {
      uint count = loaded_1.Length();
      for (uint i_1 = 0u; i_1 < count; i_1++) {
        uint index_1 = i_1;
        uint2 at = loaded_1.GetCoordinate(index_1);
        loaded_1.Set(index_1, asfloat(A.Load(start + at.y * 32u + at.x * 4u)));
      }
    }
    loaded = loaded_1;
  }
  WaveMatrix_left_f32_8x8 copy = WaveMatrix_left_f32_8x8::Splat(0.0f);
  copy = loaded;
  WaveMatrix_left_f32_8x8 left = copy;
  WaveMatrix_right_f32_8x8 result = right_at_rows(min(group.y, 15u), 0u);
  WaveMatrix_result_f32_8x8 result_1 = WaveMatrix_result_f32_8x8::Splat(0.0f);
  WaveMatrix_result_f32_8x8 sum = multiply_add(left, result, result_1);
  {
    WaveMatrix_result_f32_8x8 copy_1 = WaveMatrix_result_f32_8x8::Splat(0.0f);
    copy_1 = sum;
    WaveMatrix_result_f32_8x8 result_2 = scale(copy_1, 2.0f);
    WaveMatrix_result_f32_8x8 copy_2 = WaveMatrix_result_f32_8x8::Splat(0.0f);
    copy_2 = sum;
    WaveMatrix_result_f32_8x8 result_3 = scale(copy_2, 0.5f);
    WaveMatrix_result_f32_8x8 result_4 = subtract(result_2, result_3);
    WaveMatrix_result_f32_8x8 copy_3 = WaveMatrix_result_f32_8x8::Splat(0.0f);
    copy_3 = sum;
    sum = add(copy_3, result_4);
  }
  WaveMatrix_result_f32_8x8 copy_4 = WaveMatrix_result_f32_8x8::Splat(0.0f);
  copy_4 = sum;
  WaveMatrix_result_f32_8x8 argument = copy_4;
  uint length_1 = C_size / 4u;
  if ((120u <= length_1) & (0u <= length_1 - 120u)) {
    argument.Store<16>(C, 0u, 64u, dx::linalg::MatrixLayout::ColMajor);
  }
  WaveMatrix_result_f32_8x8 copy_5 = WaveMatrix_result_f32_8x8::Splat(0.0f);
  copy_5 = sum;
  WaveMatrix_result_f32_8x8 copy_6 = WaveMatrix_result_f32_8x8::Splat(0.0f);
  copy_6 = sum;
  WaveMatrix_result_f32_8x8 result_5 = add(copy_5, copy_6);
  uint offset = 8u * 8u + 0u;
  if (offset <= 64u) {
    __builtin_LinAlg_MatrixStoreToMemory(result_5.__handle, rows[8], 0u, 8u, dx::linalg::MatrixLayout::RowMajor);
  }
}
