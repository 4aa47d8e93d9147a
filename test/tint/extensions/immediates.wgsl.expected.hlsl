// shader model 6.0

struct Draw {
  row_major float4x4 transform;
  float depth;
};

struct main_inputs {
  float2 corner : TEXCOORD0;
};

cbuffer draw_block : register(b0, space0) { Draw draw; };

float4 main(main_inputs inputs) : SV_Position {
  float2 corner = inputs.corner;
  return mul(float4(corner, draw.depth, 1.0f), draw.transform);
}
