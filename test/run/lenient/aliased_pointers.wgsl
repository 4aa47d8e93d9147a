// flags: --lenient
// A write through one pointer is seen through every other, and through the variable's name.
/* test
input.data = [3, 1, 1, 9]
out.expect = [8, 8, 8, 5, 4, 8, 8, 8]
*/
@group(0) @binding(0) var<storage> input: vec4i;
@group(0) @binding(1) var<storage, read_write> out: array<i32, 8>;
var<private> total: i32;

fn step_and_add(to: ptr<function, i32>, other: ptr<function, i32>) {
  *to += 1;
  *to += *other;
}

fn pass_on(first: ptr<function, i32>, second: ptr<function, i32>) {
  step_and_add(second, first);
}

fn add_total(to: ptr<private, i32>) {
  *to += 1;
  total += *to;
}

fn in_storage(to: ptr<storage, i32, read_write>, other: ptr<storage, i32, read_write>) {
  *to += 1;
  *to += *other;
}

@compute @workgroup_size(1) fn main() {
  var whole = input.x;
  step_and_add(&whole, &whole);
  out[0] = whole;

  var passed = input.x;
  pass_on(&passed, &passed);
  out[1] = passed;

  var elements = array(1, input.x, input.x);
  step_and_add(&elements[input.y], &elements[input.z]);
  out[2] = elements[1];
  elements[1] = input.x;
  step_and_add(&elements[input.y], &elements[0]);
  out[3] = elements[1];
  out[4] = elements[0] + elements[2];

  // Both indices are out of bounds, and so both mean the last element.
  step_and_add(&elements[input.w], &elements[-input.w]);
  out[5] = elements[2];

  total = input.x;
  add_total(&total);
  out[6] = total;

  out[7] = input.x;
  in_storage(&out[7], &out[6 + input.y]);
}
