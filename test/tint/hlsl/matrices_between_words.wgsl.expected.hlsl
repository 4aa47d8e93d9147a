// shader model 6.10
#include <dx/linalg.h>

typedef dx::linalg::Matrix<dx::linalg::ComponentType::F16, 8, 8, dx::linalg::MatrixUse::A, dx::linalg::MatrixScope::Wave> WaveMatrix_left_f16_8x8;

groupshared float16_t tiles[2][128];

[numthreads(32, 1, 1)]
void main(uint3 group : SV_GroupID, uint local_index : SV_GroupIndex) {
  for (uint i = local_index; i < 256u; i += 32u) {
    tiles[i / 128u][i % 128u] = 0.0h;
  }
  GroupMemoryBarrierWithGroupSync();
  uint index = min(group.z, 1u);
  uint argument = group.x;
  uint argument_1 = group.y;
  uint stride = max(argument_1, 8u);
  uint extent = stride * 7u + 8u;
  WaveMatrix_left_f16_8x8 loaded = WaveMatrix_left_f16_8x8::Splat(0.0h);
  if ((stride <= 613566755u) & (extent <= 128u) & (argument <= 128u - extent)) {
    uint bytes = argument * 2u;
    uint bytes_1 = stride * 2u;
    WaveMatrix_left_f16_8x8 loaded_1 = WaveMatrix_left_f16_8x8::Splat(0.0h);
    if ((bytes | bytes_1) % 4u == 0u) {
      WaveMatrix_left_f16_8x8 loaded_2 = WaveMatrix_left_f16_8x8::Splat(0.0h);
      __builtin_LinAlg_MatrixLoadFromMemory(loaded_2.__handle, tiles[index], argument, stride, dx::linalg::MatrixLayout::RowMajor);
      loaded_1 = loaded_2;
    } else {
      uint count = loaded_1.Length();
      for (uint i_1 = 0u; i_1 < count; i_1++) {
        uint index_1 = i_1;
        uint2 at = loaded_1.GetCoordinate(index_1);
        loaded_1.Set(index_1, tiles[index][(bytes + at.x * bytes_1 + at.y * 2u) / 2u]);
      }
    }
    loaded = loaded_1;
  }
  WaveMatrix_left_f16_8x8 copy = WaveMatrix_left_f16_8x8::Splat(0.0h);
  copy = loaded;
  WaveMatrix_left_f16_8x8 tile = copy;
  uint count = tile.Length();
  for (uint i_2 = 0u; i_2 < count; i_2++) {
    uint index_2 = i_2;
    uint2 at = tile.GetCoordinate(index_2);
    tiles[1][(2u + at.y * 16u + at.x * 2u) / 2u] = tile.Get(index_2);
  }
}
