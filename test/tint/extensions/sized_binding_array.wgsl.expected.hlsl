// shader model 6.0

Texture2D<float4> layers[4] : register(t0, space1000);
cbuffer chosen_block : register(b0, space1) { uint chosen; };

float4 main() : SV_Target0 {
  return layers[min(chosen, 3u)].Load(int3((int2)0, 0));
}
