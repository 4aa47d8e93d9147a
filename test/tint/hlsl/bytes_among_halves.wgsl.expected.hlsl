// shader model 6.10
#include <dx/linalg.h>

typedef dx::linalg::Matrix<dx::linalg::ComponentType::I8, 8, 8, dx::linalg::MatrixUse::A, dx::linalg::MatrixScope::Wave> WaveMatrix_left_i8_8x8;
typedef dx::linalg::Matrix<dx::linalg::ComponentType::I32, 8, 8, dx::linalg::MatrixUse::A, dx::linalg::MatrixScope::Wave> WaveMatrix_left_i32_8x8;

RWByteAddressBuffer halves : register(u0, space0);
static uint halves_size;

[numthreads(32, 1, 1)]
void main(uint3 group : SV_GroupID) {
  uint view_bytes = 0u;
  halves.GetDimensions(view_bytes);
  halves_size = view_bytes;
  uint argument = group.x;
  uint length_ = halves_size / 2u;
  WaveMatrix_left_i8_8x8 loaded = WaveMatrix_left_i8_8x8::Splat(0);
  if ((32u <= length_) & (argument <= length_ - 32u)) {
    uint start = argument * 2u;
    WaveMatrix_left_i8_8x8 loaded_1 = WaveMatrix_left_i8_8x8::Splat(0);
    if ((start | 8u) % 4u == 0u) {
      loaded_1 = WaveMatrix_left_i8_8x8::Load<4>(halves, start, 8u, dx::linalg::MatrixLayout::RowMajor);
    } else {
      WaveMatrix_left_i32_8x8 loaded_2 = WaveMatrix_left_i32_8x8::Splat(0);
      uint count = loaded_2.Length();
      for (uint i = 0u; i < count; i++) {
        uint index = i;
        uint2 at = loaded_2.GetCoordinate(index);
        uint address = start + at.x * 8u + at.y * 1u;
        uint word = address & 4294967292u;
        uint shift = address % 4u * 8u;
        loaded_2.Set(index, asint((halves.Load(word) >> shift) << 24u) >> 24u);
      }
      loaded_1 = loaded_2.Cast<dx::linalg::ComponentType::I8>();
    }
    loaded = loaded_1;
  }
  WaveMatrix_left_i8_8x8 copy = WaveMatrix_left_i8_8x8::Splat(0);
  copy = loaded;
  WaveMatrix_left_i8_8x8 bytes = copy;
  uint length_1 = halves_size / 2u;
  if ((39u <= length_1) & (64u <= length_1 - 39u)) {
    WaveMatrix_left_i32_8x8 wide = bytes.Cast<dx::linalg::ComponentType::I32>();
    uint count = wide.Length();
    for (uint i = 0u; i < count; i++) {
      uint index = i;
      uint2 at = wide.GetCoordinate(index);
      uint address = 128u + at.y * 10u + at.x * 1u;
      uint word = address & 4294967292u;
      uint shift = address % 4u * 8u;
      halves.InterlockedAnd(word, ~(255u << shift));
      halves.InterlockedOr(word, (asuint(wide.Get(index)) & 255u) << shift);
    }
  }
}
