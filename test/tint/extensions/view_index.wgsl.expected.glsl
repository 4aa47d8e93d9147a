// entry point: place (vertex)
#version 310 es
#extension GL_OVR_multiview2 : require

layout(num_views = 2) in;

layout(std140, binding = 0) uniform views_vs_block {
  mat4 views_vs[2];
};

layout(location = 0) in vec4 at_in;

void main() {
  vec4 at = at_in;
  uint view = gl_ViewID_OVR;
  gl_Position = views_vs[min(view, 1u)] * at;
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}

// entry point: shade (fragment)
#version 310 es
#extension GL_OVR_multiview2 : require

precision highp float;
precision highp int;

layout(location = 0) out vec4 result_out;

void main() {
  uint view = gl_ViewID_OVR;
  result_out = vec4(float(view));
}
