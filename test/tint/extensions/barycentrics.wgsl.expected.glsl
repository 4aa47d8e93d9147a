// entry point: perspective (fragment)
#version 450 core
#extension GL_EXT_fragment_shader_barycentric : require

layout(location = 0) out vec4 result_out;

void main() {
  vec3 weights = gl_BaryCoordEXT;
  result_out = vec4(weights, 1.0);
}

// entry point: on_screen (fragment)
#version 450 core
#extension GL_EXT_fragment_shader_barycentric : require

layout(location = 0) out vec4 result_out;

void main() {
  vec3 weights = gl_BaryCoordNoPerspEXT;
  result_out = vec4(weights, 1.0);
}

// entry point: chromium (fragment)
#version 450 core
#extension GL_EXT_fragment_shader_barycentric : require

layout(location = 0) out vec4 result_out;

void main() {
  vec3 weights = gl_BaryCoordEXT;
  result_out = vec4(weights, 1.0);
}
