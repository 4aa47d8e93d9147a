#ifndef WGSLC_VERTEX_BUFFER
#define WGSLC_VERTEX_BUFFER
/* WebGPU's GPUVertexAttribute. */
typedef struct wgslc_vertex_attribute {
  uint32_t shader_location;
  uint32_t offset;
  const char *format;
} wgslc_vertex_attribute;

/* WebGPU's GPUVertexBufferLayout, without the step mode, which the shader does not decide. */
typedef struct wgslc_vertex_buffer {
  uint32_t array_stride;
  uint32_t attribute_count;
  const wgslc_vertex_attribute *attributes;
} wgslc_vertex_buffer;
#endif
