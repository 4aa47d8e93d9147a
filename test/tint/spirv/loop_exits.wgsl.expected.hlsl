// shader model 6.0

RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  while (true) {
    if (asint(out_.Load(0u)) == 1) {
      break;
    }
    do {
      if (asint(out_.Load(0u)) == 2) {
        continue;
      }
      bool continues = false;
      switch (asint(out_.Load(0u))) {
        case -3:
        case 4: {
          if (asint(out_.Load(0u)) < 0) {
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
      if (asint(out_.Load(0u)) == 5) {
      } else {
        out_.Store(0u, out_.Load(0u) - 1u);
      }
    } while (false);
    if (asint(out_.Load(0u)) > 6) {
      break;
    }
  }
}
