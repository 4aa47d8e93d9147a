// shader model 6.0

struct v_3 {
  float m_3;
  float m_4;
};

struct v_4 {
  float2 m_3 : TEXCOORD0;
};

struct v_5 {
  float4 m_3 : SV_Position;
};

cbuffer v_8 : register(b0, space0) { v_3 v_2; };

#line 18 "lines_without_names.wgsl"
float4 place(v_4 v_9) : SV_Position {
#line 18
  float2 v_10 = v_9.m_3;
  return float4(v_10, v_2.m_3, 1.0f);
}

#line 8
int v_6(int v_9, int v_10) {
#line 8
  int v_11 = select((v_10 == 0) | ((v_9 == (-2147483647 - 1)) & (v_10 == -1)), int(1), v_10);
#line 8
  return v_9 - v_9 / v_11 * v_11;
}

#line 7
float v_7(int v_9, int v_10) {
  if (v_6(v_9, v_10) == 0) {
    return v_2.m_3;
  }
#line 10
  else if (v_9 > 100) {
    return v_2.m_4;
  }
#line 14
  float v_11 = v_2.m_3 + v_2.m_4;
#line 14
  return v_11 / 2.0f;
}

#line 23
float4 shade(v_5 v_9) : SV_Target0 {
#line 23
  float4 v_10 = float4(v_9.m_3.xyz, 1.0f / v_9.m_3.w);
  return (float4)v_7(int(clamp(v_10.x, -2147483648.0f, 2147483520.0f)), int(clamp(v_10.y, -2147483648.0f, 2147483520.0f)));
}
