// shader model 6.0

struct Words {
  uint4 words[1];
};

ConstantBuffer<Words> frames[2] : register(b0, space1000);
RWByteAddressBuffer lists[3] : register(u0, space2000);

uint lists_size(uint element) {
  uint bytes = 0u;
  lists[NonUniformResourceIndex(element)].GetDimensions(bytes);
  return bytes;
}

float2x2 frames_load(uint element, uint offset) {
  return float2x2(asfloat(frames[NonUniformResourceIndex(max(element, 0u))].words[offset / 16u].xy), asfloat(frames[NonUniformResourceIndex(max(element, 0u))].words[offset / 16u].zw));
}

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint index = id.y;
  uint index_1 = id.x;
  uint index_2 = min(index, 2u);
  uint index_3 = min(index, 2u);
  uint element = min(id.z, 1u);
  lists[NonUniformResourceIndex(index_2)].Store2(min(index_1, lists_size(index_2) / 8u - 1u) * 8u, asuint(mul(asfloat(lists[NonUniformResourceIndex(index_3)].Load2(min(index_1, lists_size(index_3) / 8u - 1u) * 8u)), frames_load(element, 0u))));
}
