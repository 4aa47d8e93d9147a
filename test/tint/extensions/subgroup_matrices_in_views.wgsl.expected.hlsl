// shader model 6.10
#include <dx/linalg.h>

typedef dx::linalg::Matrix<dx::linalg::ComponentType::F32, 8, 8, dx::linalg::MatrixUse::Accumulator, dx::linalg::MatrixScope::Wave> WaveMatrix_result_f32_8x8;

RWByteAddressBuffer bytes : register(u0, space0);
static uint bytes_size;

[numthreads(64, 1, 1)]
void main(uint3 group : SV_GroupID) {
  uint view_bytes = 0u;
  bytes.GetDimensions(view_bytes);
  bytes_size = view_bytes;
  uint argument = group.x;
  uint length_ = max(bytes_size / 4u * 4u - (min(256u, max(bytes_size / 4u * 4u, 16u) - 16u) & 4294967280u), 16u) / 16u;
  WaveMatrix_result_f32_8x8 loaded = WaveMatrix_result_f32_8x8::Splat(0.0f);
  if ((16u <= bytes_size / 4u * 4u) & (16u <= length_) & (argument <= length_ - 16u)) {
    uint start = min(((min(256u, max(bytes_size / 4u * 4u, 16u) - 16u) & 4294967280u) + argument * 16u) / 4u, bytes_size / 4u - 1u) * 4u;
    WaveMatrix_result_f32_8x8 loaded_1 = WaveMatrix_result_f32_8x8::Splat(0.0f);
    if ((start | 32u) % 16u == 0u) {
      loaded_1 = WaveMatrix_result_f32_8x8::Load<16>(bytes, start, 32u, dx::linalg::MatrixLayout::RowMajor);
    } else {
      uint count = loaded_1.Length();
      for (uint i = 0u; i < count; i++) {
        uint index = i;
        uint2 at = loaded_1.GetCoordinate(index);
        loaded_1.Set(index, asfloat(bytes.Load(start + at.x * 32u + at.y * 4u)));
      }
    }
    loaded = loaded_1;
  }
  WaveMatrix_result_f32_8x8 copy = WaveMatrix_result_f32_8x8::Splat(0.0f);
  copy = loaded;
  WaveMatrix_result_f32_8x8 tile = copy;
  if (256u <= bytes_size / 4u * 4u) {
    uint start = min(0u, bytes_size / 4u - 1u) * 4u;
    if ((start | 32u) % 16u == 0u) {
      tile.Store<16>(bytes, start, 32u, dx::linalg::MatrixLayout::ColMajor);
    } else {
      uint count = tile.Length();
      for (uint i = 0u; i < count; i++) {
        uint index = i;
        uint2 at = tile.GetCoordinate(index);
        bytes.Store(start + at.y * 32u + at.x * 4u, asuint(tile.Get(index)));
      }
    }
  }
}
