//! The digest that signs a container. It is MD5 (RFC 1321) with the length in other places.

const BLOCK: usize = 64;
const ROTATIONS: [[u32; 4]; 4] =
    [[7, 12, 17, 22], [5, 9, 14, 20], [4, 11, 16, 23], [6, 10, 15, 21]];

/// The first 32 bits of the fractions of `abs(sin(1))` to `abs(sin(64))`.
#[rustfmt::skip]
const SINES: [u32; 64] = [
    0xd76a_a478, 0xe8c7_b756, 0x2420_70db, 0xc1bd_ceee,
    0xf57c_0faf, 0x4787_c62a, 0xa830_4613, 0xfd46_9501,
    0x6980_98d8, 0x8b44_f7af, 0xffff_5bb1, 0x895c_d7be,
    0x6b90_1122, 0xfd98_7193, 0xa679_438e, 0x49b4_0821,
    0xf61e_2562, 0xc040_b340, 0x265e_5a51, 0xe9b6_c7aa,
    0xd62f_105d, 0x0244_1453, 0xd8a1_e681, 0xe7d3_fbc8,
    0x21e1_cde6, 0xc337_07d6, 0xf4d5_0d87, 0x455a_14ed,
    0xa9e3_e905, 0xfcef_a3f8, 0x676f_02d9, 0x8d2a_4c8a,
    0xfffa_3942, 0x8771_f681, 0x6d9d_6122, 0xfde5_380c,
    0xa4be_ea44, 0x4bde_cfa9, 0xf6bb_4b60, 0xbebf_bc70,
    0x289b_7ec6, 0xeaa1_27fa, 0xd4ef_3085, 0x0488_1d05,
    0xd9d4_d039, 0xe6db_99e5, 0x1fa2_7cf8, 0xc4ac_5665,
    0xf429_2244, 0x432a_ff97, 0xab94_23a7, 0xfc93_a039,
    0x655b_59c3, 0x8f0c_cc92, 0xffef_f47d, 0x8584_5dd1,
    0x6fa8_7e4f, 0xfe2c_e6e0, 0xa301_4314, 0x4e08_11a1,
    0xf753_7e82, 0xbd3a_f235, 0x2ad7_d2bb, 0xeb86_d391,
];

pub fn digest(bytes: &[u8]) -> [u8; 16] {
    let mut state = [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];
    let (blocks, rest) = bytes.as_chunks::<BLOCK>();
    blocks.iter().for_each(|block| absorb(&mut state, block));

    // The last block starts and ends with the length. The rest goes between, if it fits there.
    let (length, mut last) = (bytes.len() as u32, [0; BLOCK]);
    let fits = rest.len() < BLOCK - 8;
    let start = if fits { 4 } else { 0 };
    last[start..][..rest.len()].copy_from_slice(rest);
    last[start + rest.len()] = 0x80;
    if !fits {
        absorb(&mut state, &std::mem::replace(&mut last, [0; BLOCK]));
    }
    last[..4].copy_from_slice(&(length << 3).to_le_bytes());
    last[BLOCK - 4..].copy_from_slice(&(length << 1 | 1).to_le_bytes());
    absorb(&mut state, &last);
    std::array::from_fn(|at| state[at / 4].to_le_bytes()[at % 4])
}

fn absorb(state: &mut [u32; 4], block: &[u8; BLOCK]) {
    let words: [u32; 16] = std::array::from_fn(|at| u32::from_le_bytes(block.as_chunks().0[at]));
    let mut mixed = *state;
    round(&mut mixed, 0, |step| words[step], |b, c, d| d ^ (b & (c ^ d)));
    round(&mut mixed, 1, |step| words[(5 * step + 1) % 16], |b, c, d| (b & d) | (c & !d));
    round(&mut mixed, 2, |step| words[(3 * step + 5) % 16], |b, c, d| b ^ c ^ d);
    round(&mut mixed, 3, |step| words[7 * step % 16], |b, c, d| c ^ (b | !d));
    *state = std::array::from_fn(|at| state[at].wrapping_add(mixed[at]));
}

fn round(
    state: &mut [u32; 4],
    number: usize,
    word: impl Fn(usize) -> u32,
    mix: impl Fn(u32, u32, u32) -> u32,
) {
    for step in 0..16 {
        let [a, b, c, d] = *state;
        let sum = a.wrapping_add(SINES[16 * number + step]).wrapping_add(word(step));
        let rotated = sum.wrapping_add(mix(b, c, d)).rotate_left(ROTATIONS[number][step % 4]);
        *state = [d, b.wrapping_add(rotated), b, c];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_is_absorbed_as_in_md5() {
        let (mut state, mut empty) =
            ([0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476], [0; 64]);
        empty[0] = 0x80;
        absorb(&mut state, &empty);
        assert_eq!(
            state.map(u32::swap_bytes),
            [0xd41d_8cd9, 0x8f00_b204, 0xe980_0998, 0xecf8_427e]
        );
    }
}
