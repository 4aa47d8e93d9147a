// entry point: shares (vertex)
#version 310 es

struct Lens {
  vec2 scale;
  float bias;
};

layout(std140, binding = 0) uniform lens_vs_block {
  Lens lens_vs;
};

void main() {
  gl_Position = vec4(lens_vs.scale, 0.0, 1.0);
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}

// entry point: with_data (fragment)
#version 310 es

precision highp float;
precision highp int;

struct Lens {
  vec2 scale;
  float bias;
};

layout(std140, binding = 0) uniform lens_block {
  Lens lens;
};

layout(std140, binding = 2) uniform viewport_block {
  float min_depth;
  float max_depth;
} viewport;

float bias_lens() {
  return lens.bias;
}

void main() {
  float result = bias_lens();
  gl_FragDepth = min(max(result, viewport.min_depth), viewport.max_depth);
}

// entry point: without_data (fragment)
#version 310 es

precision highp float;
precision highp int;

layout(std140, binding = 2) uniform viewport_block {
  float min_depth;
  float max_depth;
} viewport;

void main() {
  gl_FragDepth = min(max(2.0, viewport.min_depth), viewport.max_depth);
}

// entry point: without_depth (fragment)
#version 310 es

precision highp float;
precision highp int;

layout(std140, binding = 0) uniform unrelated_block {
  vec4 unrelated;
};

layout(location = 0) out vec4 result_out;

void main() {
  vec4 result = unrelated;
  result_out = result;
}
