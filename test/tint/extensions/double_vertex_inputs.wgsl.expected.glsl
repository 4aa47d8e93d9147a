// entry point: main (vertex)
#version 410 core

struct Vertex {
  dvec3 at;
  dvec2 origin;
};

layout(location = 0) in dvec3 at_in;
layout(location = 2) in dvec2 origin_in;
layout(location = 3) in double scale_in;

void main() {
  dvec3 at = at_in;
  dvec2 origin = origin_in;
  double scale = scale_in;
  gl_Position = vec4(vec3((at - dvec3(origin, 0.0lf)) * scale), 1.0);
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}
