// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

void main() {
  for (int i = 0; i < 4; i++) {
    bool continues = false;
    switch (i) {
      case 0: {
        bool continues_1 = false;
        switch (out_) {
          case 1: {
            continues_1 = true;
            break;
          }
          default: {
            break;
          }
        }
        if (continues_1) {
          continues = true;
          break;
        }
        out_ = int(uint(out_) + 1u);
        break;
      }
      default: {
        continues = true;
        break;
      }
    }
    if (continues) {
      continue;
    }
    out_ = int(uint(out_) * 2u);
  }
}
