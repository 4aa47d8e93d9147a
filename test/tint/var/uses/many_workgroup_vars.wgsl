// A board of ten by ten cells, each a variable of its own, which is more than Metal has threadgroup
// arguments. They share one argument, and are all zeroed before one barrier.

var<workgroup> a0: mat2x2f; var<workgroup> a1: mat2x2f;
var<workgroup> a2: mat2x2f; var<workgroup> a3: mat2x2f;
var<workgroup> a4: mat2x2f; var<workgroup> a5: mat2x2f;
var<workgroup> a6: mat2x2f; var<workgroup> a7: mat2x2f;
var<workgroup> a8: mat2x2f; var<workgroup> a9: mat2x2f;
var<workgroup> b0: mat2x2f; var<workgroup> b1: mat2x2f;
var<workgroup> b2: mat2x2f; var<workgroup> b3: mat2x2f;
var<workgroup> b4: mat2x2f; var<workgroup> b5: mat2x2f;
var<workgroup> b6: mat2x2f; var<workgroup> b7: mat2x2f;
var<workgroup> b8: mat2x2f; var<workgroup> b9: mat2x2f;
var<workgroup> c0: mat2x2f; var<workgroup> c1: mat2x2f;
var<workgroup> c2: mat2x2f; var<workgroup> c3: mat2x2f;
var<workgroup> c4: mat2x2f; var<workgroup> c5: mat2x2f;
var<workgroup> c6: mat2x2f; var<workgroup> c7: mat2x2f;
var<workgroup> c8: mat2x2f; var<workgroup> c9: mat2x2f;
var<workgroup> d0: mat2x2f; var<workgroup> d1: mat2x2f;
var<workgroup> d2: mat2x2f; var<workgroup> d3: mat2x2f;
var<workgroup> d4: mat2x2f; var<workgroup> d5: mat2x2f;
var<workgroup> d6: mat2x2f; var<workgroup> d7: mat2x2f;
var<workgroup> d8: mat2x2f; var<workgroup> d9: mat2x2f;
var<workgroup> e0: mat2x2f; var<workgroup> e1: mat2x2f;
var<workgroup> e2: mat2x2f; var<workgroup> e3: mat2x2f;
var<workgroup> e4: mat2x2f; var<workgroup> e5: mat2x2f;
var<workgroup> e6: mat2x2f; var<workgroup> e7: mat2x2f;
var<workgroup> e8: mat2x2f; var<workgroup> e9: mat2x2f;
var<workgroup> f0: mat2x2f; var<workgroup> f1: mat2x2f;
var<workgroup> f2: mat2x2f; var<workgroup> f3: mat2x2f;
var<workgroup> f4: mat2x2f; var<workgroup> f5: mat2x2f;
var<workgroup> f6: mat2x2f; var<workgroup> f7: mat2x2f;
var<workgroup> f8: mat2x2f; var<workgroup> f9: mat2x2f;
var<workgroup> g0: mat2x2f; var<workgroup> g1: mat2x2f;
var<workgroup> g2: mat2x2f; var<workgroup> g3: mat2x2f;
var<workgroup> g4: mat2x2f; var<workgroup> g5: mat2x2f;
var<workgroup> g6: mat2x2f; var<workgroup> g7: mat2x2f;
var<workgroup> g8: mat2x2f; var<workgroup> g9: mat2x2f;
var<workgroup> h0: mat2x2f; var<workgroup> h1: mat2x2f;
var<workgroup> h2: mat2x2f; var<workgroup> h3: mat2x2f;
var<workgroup> h4: mat2x2f; var<workgroup> h5: mat2x2f;
var<workgroup> h6: mat2x2f; var<workgroup> h7: mat2x2f;
var<workgroup> h8: mat2x2f; var<workgroup> h9: mat2x2f;
var<workgroup> i0: mat2x2f; var<workgroup> i1: mat2x2f;
var<workgroup> i2: mat2x2f; var<workgroup> i3: mat2x2f;
var<workgroup> i4: mat2x2f; var<workgroup> i5: mat2x2f;
var<workgroup> i6: mat2x2f; var<workgroup> i7: mat2x2f;
var<workgroup> i8: mat2x2f; var<workgroup> i9: mat2x2f;
var<workgroup> j0: mat2x2f; var<workgroup> j1: mat2x2f;
var<workgroup> j2: mat2x2f; var<workgroup> j3: mat2x2f;
var<workgroup> j4: mat2x2f; var<workgroup> j5: mat2x2f;
var<workgroup> j6: mat2x2f; var<workgroup> j7: mat2x2f;
var<workgroup> j8: mat2x2f; var<workgroup> j9: mat2x2f;

@group(0) @binding(0) var<storage, read_write> areas: array<f32, 10>;

@compute @workgroup_size(1)
fn measure_columns() {
  areas[0] = determinant(a0 + b0 + c0 + d0 + e0 + f0 + g0 + h0 + i0 + j0);
  areas[1] = determinant(a1 + b1 + c1 + d1 + e1 + f1 + g1 + h1 + i1 + j1);
  areas[2] = determinant(a2 + b2 + c2 + d2 + e2 + f2 + g2 + h2 + i2 + j2);
  areas[3] = determinant(a3 + b3 + c3 + d3 + e3 + f3 + g3 + h3 + i3 + j3);
  areas[4] = determinant(a4 + b4 + c4 + d4 + e4 + f4 + g4 + h4 + i4 + j4);
  areas[5] = determinant(a5 + b5 + c5 + d5 + e5 + f5 + g5 + h5 + i5 + j5);
  areas[6] = determinant(a6 + b6 + c6 + d6 + e6 + f6 + g6 + h6 + i6 + j6);
  areas[7] = determinant(a7 + b7 + c7 + d7 + e7 + f7 + g7 + h7 + i7 + j7);
  areas[8] = determinant(a8 + b8 + c8 + d8 + e8 + f8 + g8 + h8 + i8 + j8);
  areas[9] = determinant(a9 + b9 + c9 + d9 + e9 + f9 + g9 + h9 + i9 + j9);
}
