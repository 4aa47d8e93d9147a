// flags: --enable float64
// Rounding, vectors and matrices keep all 53 bits.
/* test
skip.glsl-es = "ES has no 64-bit scalars"
skip.msl = "Metal has no double"
x.data = ["4294967297.0lf", "0.5lf", "-3.0lf", "0.25lf"]
out.expect = [
  "4294967297.0lf", "-4294967298.0lf", "4294967298.0lf", "-4294967297.0lf", "4294967298.0lf",
  "0.25lf", "-1.0lf", "2.0lf", "2147483647.75lf", "-12884901890.5lf", "1073741825.75lf",
  "0.5lf", "0.0lf", "-12884901891.125lf",
]
*/
@group(0) @binding(0) var<storage> x: vec4<f64>;
@group(0) @binding(1) var<storage, read_write> out: array<f64>;

@compute @workgroup_size(1)
fn main() {
  let halfway = x.x + x.y;
  let m = mat2x2(x.xy, x.zw);
  out[0] = floor(halfway);
  out[1] = floor(-halfway);
  out[2] = ceil(halfway);
  out[3] = trunc(-halfway);
  out[4] = round(halfway);
  out[5] = fract(x.x + x.w);
  out[6] = sign(x.z);
  out[7] = x.x % x.z;
  out[8] = dot(x.xz, x.yw);
  out[9] = (vec2(x.z, 1) * m).x;
  out[10] = determinant(m);
  out[11] = transpose(m)[1].x;
  out[12] = step(halfway, x.x);
  out[13] = cross(vec3(x.x, x.y, 0), vec3(x.w, x.z, 0)).z;
}
