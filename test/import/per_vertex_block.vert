#version 450
// `gl_PerVertex` may be declared again.
layout(location = 0) out vec2 uv;
out gl_PerVertex { vec4 gl_Position; };
void main() { uv = vec2(0); gl_Position = vec4(0, 0, 0, 1); }
