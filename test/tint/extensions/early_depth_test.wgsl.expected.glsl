// entry point: count (fragment)
#version 310 es

precision highp float;
precision highp int;

layout(early_fragment_tests) in;

layout(std430, binding = 0) buffer visible_block {
  uint visible;
};

void main() {
  atomicAdd(visible, 1u);
}

// entry point: sink (fragment)
#version 310 es

precision highp float;
precision highp int;

void main() {
  vec4 at = gl_FragCoord;
  gl_FragDepth = at.z + 0.125;
}

// entry point: lift (fragment)
#version 310 es

precision highp float;
precision highp int;

void main() {
  vec4 at = gl_FragCoord;
  gl_FragDepth = at.z - 0.125;
}

// entry point: keep (fragment)
#version 310 es

precision highp float;
precision highp int;

void main() {
  vec4 at = gl_FragCoord;
  gl_FragDepth = at.z;
}
