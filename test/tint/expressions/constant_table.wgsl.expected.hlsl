// shader model 6.0

static const int primes[4] = {2, 3, 5, 7};

RWByteAddressBuffer out_ : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  out_.Store(0u, asuint(primes[min(out_.Load(0u), 3u)]) + asuint(primes[min(out_.Load(0u) + 1u, 3u)]) + 7u /* primes[3] */);
}
