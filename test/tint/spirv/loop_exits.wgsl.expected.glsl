// entry point: main (compute)
#version 310 es

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer out_block {
  int out_;
};

void main() {
  while (true) {
    if (out_ == 1) {
      break;
    }
    do {
      if (out_ == 2) {
        continue;
      }
      bool continues = false;
      switch (out_) {
        case -3:
        case 4: {
          if (out_ < 0) {
            continues = true;
            break;
          }
          break;
        }
        default: {
          break;
        }
      }
      if (continues) {
        continue;
      }
      if (out_ == 5) {
      } else {
        out_ = int(uint(out_) - 1u);
      }
    } while (false);
    if (out_ > 6) {
      break;
    }
  }
}
