// shader model 6.10
#include <dx/linalg.h>

typedef dx::linalg::Matrix<dx::linalg::ComponentType::F16, 8, 8, dx::linalg::MatrixUse::A, dx::linalg::MatrixScope::Wave> WaveMatrix_left_f16_8x8;
typedef dx::linalg::Matrix<dx::linalg::ComponentType::F16, 8, 8, dx::linalg::MatrixUse::B, dx::linalg::MatrixScope::Wave> WaveMatrix_right_f16_8x8;
typedef dx::linalg::Matrix<dx::linalg::ComponentType::F32, 8, 8, dx::linalg::MatrixUse::Accumulator, dx::linalg::MatrixScope::Wave> WaveMatrix_result_f32_8x8;

struct Pair {
  WaveMatrix_left_f16_8x8 left;
  float scale;
};

ByteAddressBuffer halves : register(t0, space0);
RWByteAddressBuffer out_ : register(u1, space0);
cbuffer stride_block : register(b2, space0) { uint stride; };
groupshared float16_t4 tile[32];
static uint out_size;
static uint halves_size;

typedef WaveMatrix_result_f32_8x8 zero_matrices_result[2];
zero_matrices_result zero_matrices() {
  WaveMatrix_result_f32_8x8 zeros = WaveMatrix_result_f32_8x8::Splat(0.0f);
  WaveMatrix_result_f32_8x8 value[2] = {zeros, zeros};
  return value;
}

Pair zero_matrices_1() {
  WaveMatrix_left_f16_8x8 zeros = WaveMatrix_left_f16_8x8::Splat(0.0h);
  Pair value = {zeros, 0.0f};
  return value;
}

WaveMatrix_left_f16_8x8 left_at_halves(int offset) {
  uint argument = stride;
  uint count = uint(offset);
  uint stride_1 = max(argument, 8u);
  uint length_ = halves_size / 2u;
  uint extent = stride_1 * 7u + 8u;
  WaveMatrix_left_f16_8x8 loaded = WaveMatrix_left_f16_8x8::Splat(0.0h);
  if ((stride_1 <= 613566755u) & (extent <= length_) & (count <= length_ - extent)) {
    uint start = count * 2u;
    uint stride_2 = stride_1 * 2u;
    WaveMatrix_left_f16_8x8 loaded_1 = WaveMatrix_left_f16_8x8::Splat(0.0h);
    if ((start | stride_2) % 16u == 0u) {
      loaded_1 = WaveMatrix_left_f16_8x8::Load<16>(halves, start, stride_2, dx::linalg::MatrixLayout::RowMajor);
    } else {
      uint count_1 = loaded_1.Length();
      for (uint i = 0u; i < count_1; i++) {
        uint index = i;
        uint2 at = loaded_1.GetCoordinate(index);
        loaded_1.Set(index, halves.Load<float16_t>(start + at.x * stride_2 + at.y * 2u));
      }
    }
    loaded = loaded_1;
  }
  return loaded;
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

WaveMatrix_result_f32_8x8 multiply_add(WaveMatrix_left_f16_8x8 left, WaveMatrix_right_f16_8x8 right, WaveMatrix_result_f32_8x8 addend) {
  WaveMatrix_result_f32_8x8 sum = addend;
  sum.MultiplyAccumulate(left, right);
  return sum;
}

void accumulate(inout WaveMatrix_result_f32_8x8 sum, Pair pair, WaveMatrix_right_f16_8x8 right) {
  WaveMatrix_result_f32_8x8 copy = WaveMatrix_result_f32_8x8::Splat(0.0f);
  copy = sum;
  WaveMatrix_result_f32_8x8 result = scale(copy, pair.scale);
  sum = multiply_add(pair.left, right, result);
}

WaveMatrix_result_f32_8x8 add(WaveMatrix_result_f32_8x8 matrix_, float other) {
  WaveMatrix_result_f32_8x8 result = matrix_;
  uint count = result.Length();
  for (uint i = 0u; i < count; i++) {
    uint index = i;
    result.Set(index, result.Get(index) + other);
  }
  return result;
}

WaveMatrix_result_f32_8x8 subtract(WaveMatrix_result_f32_8x8 matrix_, float other) {
  WaveMatrix_result_f32_8x8 result = matrix_;
  uint count = result.Length();
  for (uint i = 0u; i < count; i++) {
    uint index = i;
    result.Set(index, result.Get(index) - other);
  }
  return result;
}

[numthreads(64, 1, 1)]
void main(uint3 group : SV_GroupID, uint local_index : SV_GroupIndex) {
  if (local_index < 32u) {
    tile[local_index] = (float16_t4)0;
  }
  GroupMemoryBarrierWithGroupSync();
  uint view_bytes = 0u;
  halves.GetDimensions(view_bytes);
  halves_size = view_bytes;
  out_.GetDimensions(view_bytes);
  out_size = view_bytes;
  WaveMatrix_right_f16_8x8 result = WaveMatrix_right_f16_8x8::Splat(2.0h);
  uint argument = group.y;
  if (argument <= 16u) {
    result.Store(tile, argument * 4u, 8u, dx::linalg::MatrixLayout::ColMajor);
  }
  GroupMemoryBarrierWithGroupSync();
  WaveMatrix_right_f16_8x8 right = WaveMatrix_right_f16_8x8::Load(tile, 0u, 16u, dx::linalg::MatrixLayout::ColMajor);
  WaveMatrix_result_f32_8x8 sums[2] = zero_matrices();
  Pair zeros = zero_matrices_1();
  Pair pair = zeros;
  for (int i = 0; i < 2; i++) {
    WaveMatrix_left_f16_8x8 result_1 = left_at_halves(i * 64);
    Pair value = {result_1, pair.scale + 1.0f};
    pair = value;
    Pair copy = zero_matrices_1();
    copy = pair;
    accumulate(sums[i], copy, right);
  }
  WaveMatrix_left_f16_8x8 result_2 = WaveMatrix_left_f16_8x8::Splat(0.0h);
  WaveMatrix_result_f32_8x8 zeros_1 = WaveMatrix_result_f32_8x8::Splat(0.0f);
  WaveMatrix_result_f32_8x8 product = multiply_add(result_2, right, zeros_1);
  WaveMatrix_result_f32_8x8 copy = WaveMatrix_result_f32_8x8::Splat(0.0f);
  copy = sums[min(group.z, 1u)];
  WaveMatrix_result_f32_8x8 result_3 = add(copy, 1.0f);
  uint argument_1 = group.x * 64u;
  uint length_ = out_size / 4u;
  if ((64u <= length_) & (argument_1 <= length_ - 64u)) {
    uint start = argument_1 * 4u;
    if ((start | 32u) % 16u == 0u) {
      result_3.Store<16>(out_, start, 32u, dx::linalg::MatrixLayout::RowMajor);
    } else {
      uint count = result_3.Length();
      for (uint i_1 = 0u; i_1 < count; i_1++) {
        uint index = i_1;
        uint2 at = result_3.GetCoordinate(index);
        out_.Store(start + at.x * 32u + at.y * 4u, asuint(result_3.Get(index)));
      }
    }
  }
  WaveMatrix_result_f32_8x8 result_4 = subtract(product, 0.5f);
  uint argument_2 = stride;
  uint stride_3 = max(argument_2, 8u);
  uint length_1 = out_size / 4u;
  uint extent = stride_3 * 7u + 8u;
  if ((stride_3 <= 613566755u) & (extent <= length_1) & (0u <= length_1 - extent)) {
    uint stride_4 = stride_3 * 4u;
    if ((0u | stride_4) % 16u == 0u) {
      result_4.Store<16>(out_, 0u, stride_4, dx::linalg::MatrixLayout::ColMajor);
    } else {
      uint count = result_4.Length();
      for (uint i_2 = 0u; i_2 < count; i_2++) {
        uint index = i_2;
        uint2 at = result_4.GetCoordinate(index);
        out_.Store(0u + at.y * stride_4 + at.x * 4u, asuint(result_4.Get(index)));
      }
    }
  }
}
