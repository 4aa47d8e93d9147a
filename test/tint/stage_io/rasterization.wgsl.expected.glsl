// entry point: place (vertex)
#version 320 es

struct Varyings {
  vec2 uv;
  float fog;
  vec4 position;
};

layout(location = 0) in vec4 position_in;

layout(location = 0) out vec2 varying0;

void main() {
  vec4 position = position_in;
  Varyings result = Varyings(position.xy, position.z, position);
  varying0 = result.uv;
  gl_Position = vec4(result.position.x, -result.position.y, result.position.zw);
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

// entry point: sink (fragment)
#version 320 es

precision highp float;
precision highp int;

layout(std140, binding = 1) uniform viewport_block {
  float min_depth;
  float max_depth;
} viewport;

layout(location = 0) in vec2 varying0;

void main() {
  vec2 uv = varying0;
  float result = uv.x;
  gl_FragDepth = min(max(result, viewport.min_depth), viewport.max_depth);
  gl_SampleMask[0] = 3;
}

// entry point: cut_out (fragment)
#version 320 es

precision highp float;
precision highp int;

layout(location = 0) in vec2 varying0;

void main() {
  vec2 uv = varying0;
  if (uv.x < 0.0) {
    discard;
  }
  gl_SampleMask[0] = 3;
}
