#version 450
// `gl_InstanceIndex` is signed.
layout(location = 0) out int layer;
void main() { layer = gl_InstanceIndex; gl_Position = vec4(0, 0, 0, 1); }
