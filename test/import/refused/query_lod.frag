#version 450
// refused: `OpImageQueryLod`
layout(binding = 0) uniform sampler2D image;
layout(location = 0) out vec2 level;
void main() { level = textureQueryLod(image, gl_FragCoord.xy); }
