// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  for (int i = 0; i < 4; i++) {
    bool continues = false;
    switch (i) {
      case 0: {
        bool continues_1 = false;
        switch (asint(out_.Load(0u))) {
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
        out_.Store(0u, out_.Load(0u) + 1u);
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
    out_.Store(0u, out_.Load(0u) * 2u);
  }
}
