// shader model 5.1
#pragma pack_matrix(row_major)

struct Path {
  float2 points[3];
};

RWByteAddressBuffer data : register(u0, space0);
static Path path;
groupshared float2x2 shared_frame;

void double_(inout float2x2 column_root, uint column_index) {
  uint index = min(column_index, 1u);
  float2 value = column_root[index] * 2.0f;
  if (index == 0u) {
    column_root[0] = value;
  } else if (index == 1u) {
    column_root[1] = value;
  }
}

[numthreads(1, 1, 1)]
void main() {
  shared_frame = (float2x2)0;
  GroupMemoryBarrierWithGroupSync();
  uint i = data.Load(0u) & 1u;
  float2x2 frame = (float2x2)0;
  uint index = min(i, 1u);
  uint index_1 = min(1u - i, 1u);
  if (index == 0u) {
    frame[0] = (uint2(0u, 1u) == (uint2)index_1) ? ((float2)3.0f) : frame[0];
  } else if (index == 1u) {
    frame[1] = (uint2(0u, 1u) == (uint2)index_1) ? ((float2)3.0f) : frame[1];
  }
  double_(frame, i);
  uint index_2 = min(i, 2u);
  uint index_3 = min(i, 1u);
  float value = path.points[index_2][index_3] + frame[0].y;
  float2 elements[3] = path.points;
  elements[index_2] = (uint2(0u, 1u) == (uint2)index_3) ? ((float2)value) : elements[index_2];
  path.points = elements;
  shared_frame[min(i, 1u)][min(i, 1u)] = path.points[1].x;
  data.Store(4u, uint(clamp(shared_frame[1].y, 0.0f, 4294967040.0f)));
}
