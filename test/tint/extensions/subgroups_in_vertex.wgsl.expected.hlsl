// shader model 6.0

struct main_inputs {
  float4 at : TEXCOORD0;
  uint lane : TEXCOORD1;
};

static uint own_lane;

bool is_active(uint lane) {
  uint4 lanes = WaveActiveBallot(true);
  return (lane < 128u) & (((lanes[(lane >> 5u) & 3u] >> (lane & 31u)) & 1u) != 0u);
}

float4 main(main_inputs inputs) : SV_Position {
  float4 at = inputs.at;
  uint lane = inputs.lane;
  uint lane_1 = WaveGetLaneIndex();
  own_lane = lane_1;
  float4 result = WaveActiveMax(at);
  bool has_source = is_active(lane);
  float4 result_1 = WaveReadLaneAt(at, select(has_source, lane, own_lane));
  uint4 result_2 = WaveActiveBallot(at.x > 0.0f);
  return result + result_1 + float4(result_2);
}
