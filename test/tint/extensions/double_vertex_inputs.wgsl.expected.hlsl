// shader model 6.0

struct Vertex {
  double3 at;
  double2 origin;
};

struct main_inputs {
  uint4 at : TEXCOORD0;
  uint2 at_1 : TEXCOORD1;
  uint4 origin : TEXCOORD2;
  uint2 scale : TEXCOORD3;
};

float4 main(main_inputs inputs) : SV_Position {
  uint4 words = inputs.at;
  uint2 words_1 = words.xy;
  uint2 words_2 = words.zw;
  uint2 words_3 = inputs.at_1;
  double3 at = double3(double2(asdouble(words_1.x, words_1.y), asdouble(words_2.x, words_2.y)), asdouble(words_3.x, words_3.y));
  uint4 words_4 = inputs.origin;
  uint2 words_5 = words_4.xy;
  uint2 words_6 = words_4.zw;
  double2 origin = double2(asdouble(words_5.x, words_5.y), asdouble(words_6.x, words_6.y));
  uint2 words_7 = inputs.scale;
  double scale = asdouble(words_7.x, words_7.y);
  return float4(float3((at - double3(origin, 0.0L)) * scale), 1.0f);
}
