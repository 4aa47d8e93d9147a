// shader model 5.0

uint4 main(uint primitive : SV_PrimitiveID, uint mask : SV_Coverage, bool front : SV_IsFrontFace, uint sample_ : SV_SampleIndex) : SV_Target0 {
  return uint4(mask, uint(front), sample_, primitive);
}
