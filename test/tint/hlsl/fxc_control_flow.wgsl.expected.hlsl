// shader model 5.1

struct main_inputs {
  float4 position : SV_Position;
  float2 uv : TEXCOORD0;
  nointerpolation int taps : TEXCOORD1;
};

Texture2D<float4> image : register(t0, space0);
SamplerState linear_ : register(s1, space0);

float4 tap(float2 uv) {
  return image.Sample(linear_, uv);
}

float weight(int step_) {
  if (step_ == 0) {
    return 1.0f;
  } else {
    return 0.5f;
  }
}

float4 main(main_inputs inputs) : SV_Target0 {
  float2 uv = inputs.uv;
  int taps = inputs.taps;
  float4 color = (float4)0;
  [loop] for (int i = 0; i < taps; i++) {
    bool continues = false;
    do {
      {
        if (color.w > 4.0f) {
          continues = true;
          break;
        }
        color += tap(uv * float(i)) * weight(i);
      }
    } while (false);
    if (continues) {
      continue;
    }
  }
  {
    color.w = 1.0f;
  }
  return color;
}
