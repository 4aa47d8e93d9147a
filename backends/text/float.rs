//! Digits from which every compiler reads the very float that was meant.

use std::ops::Range;

use super::TextBuffer;
use crate::types::Scalar;

/// The shortest digits of an f32 here would spell another integer, which misleads a reader, and a
/// compiler that folds constants in double precision.
const LARGE_INTEGERS: Range<f64> = 16_777_216.0..1e16;

/// Here they have at most 11 decimals. Such a number is either halfway between two f32 or further
/// from that than a double's precision, so it does not matter how often it is rounded.
const FEW_DECIMALS: Range<f64> = 1e-3..LARGE_INTEGERS.start;

/// The shortest digits of an f32 if those are safe, and otherwise those of a double. An f16 always
/// gets the latter, because some compilers truncate where they should round.
pub fn write(out: &mut TextBuffer, value: f64, scalar: Scalar) {
    let Some(thousandths) = as_thousandths(value.abs()).filter(|_| scalar == Scalar::F32) else {
        return write_shortest(out, value, scalar);
    };
    if value.is_sign_negative() {
        out.push(b'-');
    }
    out.push_number((thousandths / 1000).into());
    let decimals = [100, 10, 1].map(|unit| b'0' + (thousandths / unit % 10) as u8);
    let count = 1 + usize::from(thousandths % 100 != 0) + usize::from(thousandths % 10 != 0);
    out.push_start_of(&[b'.', decimals[0], decimals[1], decimals[2]], 1 + count);
}

/// The number of thousandths that rounds to this f32, as one does to most that people write. No two
/// numbers of six digits round to the same f32, so its digits are the shortest.
fn as_thousandths(magnitude: f64) -> Option<u32> {
    let count = (magnitude * 1000.0 + 0.5) as u32;
    (count < 1_000_000 && f64::from(count as f32 / 1000.0) == magnitude).then_some(count)
}

#[inline(never)]
fn write_shortest(out: &mut TextBuffer, value: f64, scalar: Scalar) {
    let buffer = &mut ryu::Buffer::new();
    out.push_str(match scalar == Scalar::F32 && has_safe_short_form(value.abs()) {
        true => buffer.format_finite(value as f32),
        false => buffer.format_finite(value),
    });
}

/// glslang reads every literal as a double, and rounds that again.
fn has_safe_short_form(magnitude: f64) -> bool {
    let survives = |single: f32| {
        let read = ryu::Buffer::new().format_finite(single).parse::<f64>();
        read.is_ok_and(|double| double as f32 == single)
    };
    FEW_DECIMALS.contains(&magnitude)
        || !LARGE_INTEGERS.contains(&magnitude) && survives(magnitude as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digits(value: f64, scalar: Scalar) -> String {
        let mut out = TextBuffer::with_capacity(32);
        write(&mut out, value, scalar);
        out.into_string()
    }

    fn spelled(value: f32) -> String {
        digits(value.into(), Scalar::F32)
    }

    #[test]
    fn thousandths_have_the_shortest_digits() {
        let values = (0..=1_000_001).step_by(7).map(|count| count as f32 / 1000.0);
        for value in values.flat_map(|value| [value, -value, value.next_up()]) {
            assert_eq!(spelled(value), ryu::Buffer::new().format(value));
        }
    }

    #[test]
    fn an_f32_survives_one_rounding_or_two() {
        let rounds_twice = [0x15ae_43fd, 0x95ae_43fd];
        for bits in (0..0x7f80_0000).step_by(65_521).chain(rounds_twice) {
            let text = spelled(f32::from_bits(bits));
            let read = [text.parse::<f32>().unwrap(), text.parse::<f64>().unwrap() as f32];
            assert_eq!(read.map(f32::to_bits), [bits; 2], "{text}");
        }
    }

    #[test]
    fn digits_are_short_where_that_is_safe() {
        assert_eq!([0.1, -1e-7, 3e38].map(spelled), ["0.1", "-1e-7", "3e38"]);
    }

    #[test]
    fn an_f16_is_exact() {
        let least = 1.0 / f64::from(1 << 24);
        assert_eq!(digits(least, Scalar::F16).parse(), Ok(least));
    }
}
