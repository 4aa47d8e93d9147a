#version 450
// A value is not moved past what changes it. Once optimised, the variables are phis that swap.
/* test
io.data = [3, 10, 20]
io.expect = [3, 20, 10, [2, 1], [7, 8], [12, 1, 2], [2, 3], [111, 100, 1100, 110]]
*/
layout(local_size_x = 1) in;
layout(binding = 0, std430) buffer Io { int v[]; } io;
int counter = 0;
int step() { return ++counter; }
void bump(inout int x) { x++; }

int cases(int selector) {
  int sum = 0;
  switch (selector) {
    case 1: sum += 1;
    default: sum += 10;
    case 2: sum += 100; if (selector != 3) break;
    case 4: sum += 1000;
  }
  return selector == 3 ? sum - 10 : sum;
}

void main() {
  int first = io.v[1];
  io.v[1] = io.v[2];
  io.v[2] = first;

  int a = 1, b = 2;
  for (int i = 0; i < io.v[0]; i++) { int t = a; a = b; b = t; }
  io.v[3] = a; io.v[4] = b;

  int x = io.v[0] + 4, before = x;
  bump(x);
  io.v[5] = before; io.v[6] = x;

  io.v[7] = step() * 10 + step();
  counter = 1;
  int old = counter;
  io.v[9] = step(); io.v[8] = old;

  int last, n = 0;
  do { last = n; n++; } while (n < io.v[0]);
  io.v[10] = last; io.v[11] = n;

  int three = io.v[0];
  io.v[12] = cases(three - 2); io.v[13] = cases(three - 1);
  io.v[14] = cases(three); io.v[15] = cases(three + 4);
}
