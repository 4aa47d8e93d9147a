// shader model 6.1

float4 perspective(float3 weights : SV_Barycentrics) : SV_Target0 {
  return float4(weights, 1.0f);
}

float4 on_screen(noperspective float3 weights : SV_Barycentrics) : SV_Target0 {
  return float4(weights, 1.0f);
}

float4 chromium(float3 weights : SV_Barycentrics) : SV_Target0 {
  return float4(weights, 1.0f);
}
