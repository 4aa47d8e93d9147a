// shader model 6.10
#include <dx/linalg.h>

typedef dx::linalg::Matrix<dx::linalg::ComponentType::F16, 8, 8, dx::linalg::MatrixUse::A, dx::linalg::MatrixScope::Wave> WaveMatrix_left_f16_8x8;
typedef dx::linalg::Matrix<dx::linalg::ComponentType::F32, 8, 8, dx::linalg::MatrixUse::Accumulator, dx::linalg::MatrixScope::Wave> WaveMatrix_result_f32_8x8;

struct Tiles {
  uint count;
  float16_t halves[64];
};

RWByteAddressBuffer out_ : register(u0, space0);
groupshared uint floats[64];
groupshared uint triples[64];
groupshared int2 words[32];
groupshared Tiles tiles[2];
static uint out_size;

[numthreads(32, 1, 1)]
void main(uint3 group : SV_GroupID, uint lane : SV_GroupIndex) {
  if (lane < 2u) {
    tiles[lane].count = 0u;
  }
  words[lane] = (int2)0;
  for (uint i = lane; i < 64u; i += 32u) {
    floats[i] = 0u;
    triples[i] = 0u;
  }
  for (uint i_1 = lane; i_1 < 128u; i_1 += 32u) {
    tiles[i_1 / 64u].halves[i_1 % 64u] = 0.0h;
  }
  GroupMemoryBarrierWithGroupSync();
  uint view_bytes = 0u;
  out_.GetDimensions(view_bytes);
  out_size = view_bytes;
  floats[lane] = asuint(float(lane));
  triples[lane / 2u * 4u + 1u] = asuint(1.0f);
  GroupMemoryBarrierWithGroupSync();
  WaveMatrix_result_f32_8x8 loaded = WaveMatrix_result_f32_8x8::Splat(0.0f);
  __builtin_LinAlg_MatrixLoadFromMemory(loaded.__handle, triples, 0u, 8u, dx::linalg::MatrixLayout::ColMajor);
  WaveMatrix_result_f32_8x8 result = loaded;
  __builtin_LinAlg_MatrixStoreToMemory(result.__handle, words, 0u, 8u, dx::linalg::MatrixLayout::RowMajor);
  WaveMatrix_left_f16_8x8 loaded_1 = WaveMatrix_left_f16_8x8::Splat(0.0h);
  __builtin_LinAlg_MatrixLoadFromMemory(loaded_1.__handle, floats, 8u, 8u, dx::linalg::MatrixLayout::RowMajor);
  WaveMatrix_left_f16_8x8 result_1 = loaded_1;
  uint index = min(group.x, 1u);
  __builtin_LinAlg_MatrixStoreToMemory(result_1.__handle, tiles[index].halves, 0u, 8u, dx::linalg::MatrixLayout::RowMajor);
  GroupMemoryBarrierWithGroupSync();
  WaveMatrix_result_f32_8x8 loaded_2 = WaveMatrix_result_f32_8x8::Splat(0.0f);
  __builtin_LinAlg_MatrixLoadFromMemory(loaded_2.__handle, words, 0u, 8u, dx::linalg::MatrixLayout::RowMajor);
  WaveMatrix_left_f16_8x8 loaded_3 = WaveMatrix_left_f16_8x8::Splat(0.0h);
  __builtin_LinAlg_MatrixLoadFromMemory(loaded_3.__handle, tiles[1].halves, 0u, 8u, dx::linalg::MatrixLayout::RowMajor);
  WaveMatrix_left_f16_8x8 result_2 = loaded_3;
  uint argument = group.y;
  uint length_ = out_size / 2u;
  if ((71u <= length_) & (argument <= length_ - 71u)) {
    uint start = argument * 2u;
    uint count = result_2.Length();
    for (uint i_2 = 0u; i_2 < count; i_2++) {
      uint index_1 = i_2;
      uint2 at = result_2.GetCoordinate(index_1);
      out_.Store(start + at.y * 18u + at.x * 2u, result_2.Get(index_1));
    }
  }
}
