// shader model 5.1

cbuffer input_block : register(b0, space0) { uint4 input; };

uint search(uint kind) {
  uint result = 0u;
  bool has_returned = false;
  do {
    {
      if (kind == 0u) {
        result = 5u;
        has_returned = true;
      } else if (kind == 1u) {
        for (uint i = 0u; i < input.y; i++) {
          bool continues = false;
          uint selector = input[min(i + 1u, 3u)];
          if (selector == 2u) {
            result = 10u + i;
            has_returned = true;
          } else {
            continues = true;
          }
          if (continues) {
            continue;
          }
          if (has_returned) {
            break;
          }
        }
        if (has_returned) {
        }
      }
      if (has_returned) {
        break;
      }
      result = 99u;
    }
  } while (false);
  return result;
}

uint main() : SV_Target0 {
  return search(input.x);
}
