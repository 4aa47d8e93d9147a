// entry point: place (vertex)
#version 310 es

struct v_4 {
  float m_1;
  float m_2;
};

layout(std140, binding = 0) uniform v_5 {
  v_4 v_1;
};

layout(location = 0) in vec2 v_2;

#line 18 1 // lines_without_names.wgsl
void main() {
#line 18
  vec2 v_6 = v_2;
  gl_Position = vec4(v_6, v_1.m_1, 1.0);
#line 19
  gl_Position.y = -gl_Position.y;
#line 19
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}

// entry point: shade (fragment)
#version 310 es

precision highp float;
precision highp int;

struct f_4 {
  float m_1;
  float m_2;
};

layout(std140, binding = 0) uniform f_7 {
  f_4 f_1;
};

layout(location = 0) out vec4 f_3;

#line 8 1 // lines_without_names.wgsl
int f_5(int f_8, int f_9) {
#line 8
  int f_10 = (f_9 == 0 || (f_8 == (-2147483647 - 1) && f_9 == -1)) ? 1 : f_9;
#line 8
  return f_8 - f_8 / f_10 * f_10;
}

#line 7
float f_6(int f_8, int f_9) {
  if (f_5(f_8, f_9) == 0) {
    return f_1.m_1;
  }
#line 10
  else if (f_8 > 100) {
    return f_1.m_2;
  }
#line 14
  float f_10 = f_1.m_1 + f_1.m_2;
#line 14
  return f_10 / 2.0;
}

#line 23
void main() {
#line 23
  vec4 f_8 = gl_FragCoord;
  f_3 = vec4(f_6(int(clamp(f_8.x, -2147483648.0, 2147483520.0)), int(clamp(f_8.y, -2147483648.0, 2147483520.0))));
}
