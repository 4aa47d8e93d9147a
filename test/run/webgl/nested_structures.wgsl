// WebGL nests at most four structures, and counts a uniform block as one. These have six.
/* test
given.data = [1, 2, 3, 4]
color = { size = [4, 1], format = "rgba32uint", expect = [
  [1, 2, 3, 4], [11, 2, 7, 5], [21, 22, 23, 24], [3, 0, 9, 13],
] }
*/
struct A { v: vec2u }
struct B { a: A, n: u32 }
struct C { b: B }
struct D { cs: array<C, 1> }
struct E { d: D }
struct F { @align(16) e: E, e_d: u32 }
struct Row { f: F }

struct Fourth { c: C }

const START = F(E(D(array(C(B(A(vec2(21, 22)), 23))))), 24);

@group(0) @binding(0) var<uniform> given: Fourth;
var<private> saved = START;

fn raise(e: ptr<function, E>, by: u32) { e.d.cs[0].b.a.v.x += by; }

fn wrap(c: C, last: u32) -> F { return F(E(D(array(c))), last); }

fn show(f: F) -> vec4u {
  let b = f.e.d.cs[0].b;
  return vec4(b.a.v, b.n, f.e_d);
}

@fragment
fn main(@builtin(position) at: vec4f) -> @location(0) vec4u {
  let column = u32(at.x);
  var rows: array<Row, 4>;
  rows[0].f = wrap(given.c, 4);
  rows[1] = rows[0];
  raise(&rows[column].f.e, 10 * (column & 1));
  rows[1].f.e.d.cs[0].b.n = 7;
  rows[1].f.e_d++;
  rows[2] = Row(START);
  saved.e = wrap(C(B(A(vec2(given.c.b.n, saved.e_d - 24)), 9)), 0).e;
  rows[3].f = F(saved.e, rows[3].f.e.d.cs[0].b.a.v.x + 3);
  return show(rows[column].f);
}
