// shader model 6.1

struct place_inputs {
  float4 at : TEXCOORD0;
};

cbuffer views_block : register(b0, space0) { row_major float4x4 views[2]; };

float4 place(place_inputs inputs, uint view : SV_ViewID) : SV_Position {
  float4 at = inputs.at;
  return mul(at, views[min(view, 1u)]);
}

float4 shade(uint view : SV_ViewID) : SV_Target0 {
  return (float4)float(view);
}
