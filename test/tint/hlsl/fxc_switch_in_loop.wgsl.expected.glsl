// entry point: main (fragment)
#version 310 es

precision highp float;
precision highp int;

layout(std140, binding = 0) uniform input_block {
  uvec4 input_;
};

layout(location = 0) out uint result_out;

uint search(uint kind) {
  switch (kind) {
    case 0u: {
      return 5u;
    }
    case 1u: {
      for (uint i = 0u; i < input_.y; i++) {
        bool continues = false;
        switch (input_[min(i + 1u, 3u)]) {
          case 2u: {
            return 10u + i;
          }
          default: {
            continues = true;
            break;
          }
        }
        if (continues) {
          continue;
        }
      }
      break;
    }
    default: {
      break;
    }
  }
  return 99u;
}

void main() {
  result_out = search(input_.x);
}
