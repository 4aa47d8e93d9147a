// shader model 5.0

struct main_inputs {
  float4 position : SV_Position;
  nointerpolation uint start : TEXCOORD0;
};

static bool discarded;

uint next(uint step_) {
  if (step_ == 7u) {
    discarded = true;
  }
  return step_;
}

uint main(main_inputs inputs) : SV_Target0 {
  uint start = inputs.start;
  uint2 turns_left = (uint2)4294967295u; // Loop guard: makes sure that the next loop ends.
  while (true) {
    turns_left.x--;
    turns_left.y -= uint(turns_left.x == 0u);
    if (turns_left.y == 0u) {
      break;
    }
    uint result = next(start);
    if (result == 0u) {
      break;
    }
  }
  if (discarded) {
    discard;
  }
  return start;
}
