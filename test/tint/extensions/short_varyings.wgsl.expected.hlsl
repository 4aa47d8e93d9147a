// shader model 6.2

struct Varyings {
  float4 at;
  uint16_t2 id;
};

struct place_inputs {
  int2 cell : TEXCOORD0;
};

struct place_outputs {
  float4 at : SV_Position;
  nointerpolation uint2 id : TEXCOORD0;
};

struct shade_inputs {
  float4 at : SV_Position;
  nointerpolation uint2 id : TEXCOORD0;
};

place_outputs place(place_inputs inputs) {
  int16_t2 cell = int16_t2(inputs.cell);
  place_outputs value = {float4(float2(cell), 0.0f, 1.0f), uint2(uint16_t2(cell))};
  return value;
}

uint4 shade(shade_inputs inputs) : SV_Target0 {
  uint16_t2 id = uint16_t2(inputs.id);
  return uint4(id.xyxy);
}
