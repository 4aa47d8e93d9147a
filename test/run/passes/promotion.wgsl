// Variables that become values keep their meaning, and so do those that must not.
// flags: -O
/* test
one.data = [1]
shared_word.data = [4]
out.expect = [
  [1, 2, 1, 2, 3, 6, 5, 3],
  [2, 1, 7, 3, 1, 9, 2, 7],
  [4, 5, 1, 2, 2, 3, 8, 1],
]
*/
@group(0) @binding(0) var<storage, read_write> out: array<u32, 24>;
@group(0) @binding(1) var<storage> one: u32;
@group(0) @binding(2) var<storage, read_write> shared_word: u32;

struct Record { lanes: vec3u, pair: array<u32, 2> }

var<private> called_twice = 0u;
var<private> called_in_loop = 0u;
var<private> called_through = 0u;
var<private> called_once = 2u;
var<private> passed = 1u;
var<private> set_by_main = 0u;

fn twice() -> u32 { called_twice += one; return called_twice; }
fn in_loop() -> u32 { called_in_loop += one; return called_in_loop; }
fn inner() -> u32 { called_through += 3 * one; return called_through; }
fn outer() -> u32 { return inner(); }
fn once() -> u32 {
  if one == 1 { called_once += 3; }
  return called_once;
}
fn bump(counter: ptr<private, u32>) -> u32 {
  *counter += one;
  return *counter + 1;
}
fn peek() -> u32 { return set_by_main; }
fn record() -> Record { return Record(vec3(one, 2, 3), array(one + 6, 8)); }

@compute @workgroup_size(1) fn main() {
  // A private variable carries its value from one call to the next.
  out[0] = twice();
  out[1] = twice();
  var turn = 0u;
  while in_loop() < 3 {
    out[2 + turn] = turn + 1;
    turn++;
  }
  out[4] = outer();
  out[5] = outer();
  out[6] = once();
  out[7] = bump(&passed);

  // The two change places on each of three turns.
  var pair = vec2(one, 2);
  for (var i = 0u; i < 3 * one; i++) {
    let first = pair.x;
    pair.x = pair.y;
    pair.y = first;
  }
  out[8] = pair.x;
  out[9] = pair.y;

  // Parts are read through the stores to other parts, and to parts of their own.
  var edited = record();
  edited.lanes.y = 9 * one;
  if one == 2 { edited.pair[0] = 0; }
  edited.pair[1] = 2 * one;
  out[10] = edited.pair[0];
  let turned = edited.lanes.zxy;
  let mixed = vec4(turned.xy, edited.lanes.y, edited.pair[1]);
  for (var i = 0u; i < 4; i++) { out[11 + i] = mixed[i]; }
  out[15] = edited.pair[one - 1];

  // A load is repeated after a store, after a call and in a loop.
  out[16] = shared_word;
  shared_word += one;
  out[17] = shared_word;
  set_by_main = one;
  out[18] = peek();
  set_by_main += one;
  out[19] = peek();
  out[20] = passed;
  _ = bump(&passed);
  out[21] = passed;
  while shared_word < 8 { shared_word++; }
  out[22] = shared_word;

  // Nothing reaches the end of this loop's body.
  var kept = 0u;
  loop {
    kept += one;
    if one == 1 { break; } else { return; }
    continuing { kept = 9; }
  }
  out[23] = kept;
}
