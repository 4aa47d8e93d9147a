// shader model 5.1

cbuffer input_block : register(b0, space0) { uint4 input; };

uint search(uint kind) {
  if (kind == 0u) {
    return 5u;
  } else if (kind == 1u) {
    for (uint i = 0u; i < input.y; i++) {
      bool continues = false;
      uint selector = input[min(i + 1u, 3u)];
      if (selector == 2u) {
        return 10u + i;
      } else {
        continues = true;
      }
      if (continues) {
        continue;
      }
    }
  }
  return 99u;
}

uint main() : SV_Target0 {
  return search(input.x);
}
