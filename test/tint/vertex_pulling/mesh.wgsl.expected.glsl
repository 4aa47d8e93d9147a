// entry point: main (vertex)
#version 310 es

struct Vertex {
  vec4 at;
  uint instance;
  int bone;
};

layout(std430, binding = 0) readonly buffer vertex_buffer_0_vs_block {
  uint vertex_buffer_0_vs[];
};

layout(std430, binding = 1) readonly buffer vertex_buffer_2_vs_block {
  uint vertex_buffer_2_vs[];
};

layout(std430, binding = 2) readonly buffer vertex_buffer_3_vs_block {
  uint vertex_buffer_3_vs[];
};

layout(std140, binding = 0) uniform system_values_vs_block {
  uvec3 num_workgroups;
  uint first_vertex;
  uint first_instance;
} system_values_vs;

void main() {
  uint instance = uint(gl_InstanceID) + system_values_vs.first_instance;
  uint vertex_index = uint(gl_VertexID);
  uint word_0 = 0u;
  uint word_1 = 0u;
  uint word_2 = 0u;
  uint word_3 = 0u;
  uint length_ = uint(vertex_buffer_0_vs.length());
  if (length_ >= 4u && vertex_index <= (length_ - 4u) / 4u) {
    uint first_word = vertex_index * 4u;
    word_0 = vertex_buffer_0_vs[first_word];
    word_1 = vertex_buffer_0_vs[first_word + 1u];
    word_2 = vertex_buffer_0_vs[first_word + 2u];
    word_3 = vertex_buffer_0_vs[first_word + 3u];
  }
  uint word_0_1 = 0u;
  uint word_1_1 = 0u;
  uint length_1 = uint(vertex_buffer_2_vs.length());
  if (length_1 >= 2u && instance <= (length_1 - 2u) / 2u) {
    uint first_word = instance * 2u;
    word_0_1 = vertex_buffer_2_vs[first_word];
    word_1_1 = vertex_buffer_2_vs[first_word + 1u];
  }
  uint word_0_2 = 0u;
  uint length_2 = uint(vertex_buffer_3_vs.length());
  if (length_2 >= 1u) {
    word_0_2 = vertex_buffer_3_vs[0];
  }
  Vertex vertex = Vertex(vec4(uintBitsToFloat(uvec3(word_0, word_1, word_2)), 1.0), instance, (ivec2(uvec2(word_3 >> 16u) << uvec2(24u, 16u)) >> uvec2(24u)).x);
  vec2 pair = unpackHalf2x16((word_0_1 >> 16u) | (word_1_1 << 16u));
  vec2 shift = pair;
  float scale = (vec4((uvec4(word_0_2 >> 8u) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)) / 255.0).x;
  gl_Position = vertex.at * scale + vec4(shift, float(vertex.bone), float(vertex.instance));
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}
