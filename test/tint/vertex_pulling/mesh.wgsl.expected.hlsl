// shader model 6.0

struct Vertex {
  float4 at;
  uint instance;
  int bone;
};

struct SystemValues {
  uint3 num_workgroups;
  uint first_vertex;
  uint first_instance;
};

ByteAddressBuffer vertex_buffer_0 : register(t1, space0);
ByteAddressBuffer vertex_buffer_2 : register(t2, space0);
ByteAddressBuffer vertex_buffer_3 : register(t3, space0);
static uint vertex_buffer_0_size;
static uint vertex_buffer_2_size;
static uint vertex_buffer_3_size;
cbuffer system_values_block : register(b0, space0) { SystemValues system_values; };

float4 main(uint instance : SV_InstanceID, uint vertex_index : SV_VertexID) : SV_Position {
  uint instance_1 = instance + system_values.first_instance;
  uint vertex_index_1 = vertex_index + system_values.first_vertex;
  uint view_bytes = 0u;
  vertex_buffer_0.GetDimensions(view_bytes);
  vertex_buffer_0_size = view_bytes;
  vertex_buffer_2.GetDimensions(view_bytes);
  vertex_buffer_2_size = view_bytes;
  vertex_buffer_3.GetDimensions(view_bytes);
  vertex_buffer_3_size = view_bytes;
  uint word_0 = 0u;
  uint word_1 = 0u;
  uint word_2 = 0u;
  uint word_3 = 0u;
  uint length_ = vertex_buffer_0_size / 4u;
  if ((length_ >= 4u) & (vertex_index_1 <= (length_ - 4u) / 4u)) {
    uint first_word = vertex_index_1 * 4u;
    word_0 = vertex_buffer_0.Load(first_word * 4u);
    word_1 = vertex_buffer_0.Load((first_word + 1u) * 4u);
    word_2 = vertex_buffer_0.Load((first_word + 2u) * 4u);
    word_3 = vertex_buffer_0.Load((first_word + 3u) * 4u);
  }
  uint word_0_1 = 0u;
  uint word_1_1 = 0u;
  uint length_1 = vertex_buffer_2_size / 4u;
  if ((length_1 >= 2u) & (instance_1 <= (length_1 - 2u) / 2u)) {
    uint first_word = instance_1 * 2u;
    word_0_1 = vertex_buffer_2.Load(first_word * 4u);
    word_1_1 = vertex_buffer_2.Load((first_word + 1u) * 4u);
  }
  uint word_0_2 = 0u;
  uint length_2 = vertex_buffer_3_size / 4u;
  if (length_2 >= 1u) {
    word_0_2 = vertex_buffer_3.Load(0u);
  }
  Vertex vertex = {float4(asfloat(uint3(word_0, word_1, word_2)), 1.0f), instance_1, (asint((uint2)(word_3 >> 16u) << uint2(24u, 16u)) >> (uint2)24u).x};
  uint word = (word_0_1 >> 16u) | (word_1_1 << 16u);
  float2 shift = f16tof32(uint2(word & 65535u, word >> 16u));
  float scale = (float4(((uint4)(word_0_2 >> 8u) << uint4(24u, 16u, 8u, 0u)) >> (uint4)24u) / 255.0f).x;
  return vertex.at * scale + float4(shift, float(vertex.bone), float(vertex.instance));
}
