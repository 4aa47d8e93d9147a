#version 450
// The members of a block take locations in order.
layout(location = 0) in Varyings { vec2 uv; flat float id; } ins;
layout(location = 0) out vec4 color;
void main() { color = vec4(ins.uv, ins.id, 1); }
