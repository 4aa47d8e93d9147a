// Functions that use very many variables reach them through one structure in MSL.
/* test
list.data = [1, 2, 3]
direction.data = [4, 5, 6]
scale.data = [10]
out.expect = [603, 603]
*/
@group(0) @binding(0) var<storage> list: array<u32>;
@group(0) @binding(1) var<storage> direction: vec3u;
@group(0) @binding(2) var<uniform> scale: u32;
@group(0) @binding(3) var<storage, read_write> out: array<u32, 2>;
var<workgroup> w0: u32; var<workgroup> w1: u32; var<workgroup> w2: u32;
var<workgroup> w3: u32; var<workgroup> w4: u32; var<workgroup> w5: u32;
var<workgroup> w6: u32; var<workgroup> w7: u32; var<workgroup> w8: u32;
var<workgroup> w9: u32; var<workgroup> w10: u32; var<workgroup> w11: u32;
var<workgroup> w12: u32; var<workgroup> w13: u32; var<workgroup> w14: u32;
var<workgroup> w15: u32; var<workgroup> w16: u32; var<workgroup> w17: u32;
var<workgroup> w18: u32; var<workgroup> w19: u32; var<workgroup> w20: u32;
var<workgroup> w21: u32; var<workgroup> w22: u32; var<workgroup> w23: u32;
var<workgroup> w24: u32; var<workgroup> w25: u32; var<workgroup> w26: u32;
var<workgroup> w27: u32; var<workgroup> w28: u32; var<workgroup> w29: u32;
var<workgroup> w30: u32; var<workgroup> w31: u32; var<workgroup> w32: u32;
var<private> total = 7u;

fn fill() {
  w0 = 0; w1 = 1; w2 = 2; w3 = 3; w4 = 4; w5 = 5; w6 = 6; w7 = 7; w8 = 8; w9 = 9; w10 = 10;
  w11 = 11; w12 = 12; w13 = 13; w14 = 14; w15 = 15; w16 = 16; w17 = 17; w18 = 18; w19 = 19; w20 = 20; w21 = 21;
  w22 = 22; w23 = 23; w24 = 24; w25 = 25; w26 = 26; w27 = 27; w28 = 28; w29 = 29; w30 = 30; w31 = 31; w32 = 32;
}

fn add() {
  total += w0 + w1 + w2 + w3 + w4 + w5 + w6 + w7 + w8 + w9 + w10;
  total += w11 + w12 + w13 + w14 + w15 + w16 + w17 + w18 + w19 + w20 + w21;
  total += w22 + w23 + w24 + w25 + w26 + w27 + w28 + w29 + w30 + w31 + w32;
  total += direction.z * scale + arrayLength(&list) + list[1] + list[2];
}

@compute @workgroup_size(1) fn first() { fill(); add(); out[0] = total; }
@compute @workgroup_size(1) fn second() { fill(); add(); out[1] = total; }
