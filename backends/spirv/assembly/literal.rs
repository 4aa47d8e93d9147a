//! Numeric literals, whose spelling depends on a type declared elsewhere in the module.

use spirv::{Op, Word};

use crate::backends::spirv::binary::{EncodedInstruction, instructions};
use crate::backends::spirv::grammar::{Results, signature};

#[derive(Clone, Copy, Default)]
enum NumberType {
    #[default]
    Unsigned,
    Signed,
    Long,
    Half,
    Float,
    Double,
}

/// The type of each id, and how each scalar type spells its values.
pub struct Numbers {
    type_ids: Vec<Word>,
    types: Vec<NumberType>,
}

impl Numbers {
    pub fn of(module: &[Word]) -> Self {
        let bound = module[3] as usize;
        let (mut type_ids, mut types) = (vec![0; bound], vec![NumberType::default(); bound]);
        for EncodedInstruction { op, operands } in instructions(module) {
            match (op, operands) {
                (Op::TypeInt, &[id, 64, 1]) => types[id as usize] = NumberType::Long,
                (Op::TypeInt, &[id, _, 1]) => types[id as usize] = NumberType::Signed,
                (Op::TypeFloat, &[id, 16]) => types[id as usize] = NumberType::Half,
                (Op::TypeFloat, &[id, 64]) => types[id as usize] = NumberType::Double,
                (Op::TypeFloat, &[id, _]) => types[id as usize] = NumberType::Float,
                (_, &[ty, id, ..]) if signature(op).0 == Results::Typed => {
                    type_ids[id as usize] = ty;
                }
                _ => {}
            }
        }
        Self { type_ids, types }
    }

    pub fn type_of(&self, id: Word) -> Word {
        self.type_ids[id as usize]
    }

    /// A literal of the type `ty`, from its words, lowest first.
    pub fn spell(&self, ty: Word, words: &[Word]) -> String {
        let bits = words.iter().rfold(0, |bits, &word| bits << 32 | u64::from(word));
        match self.types[ty as usize] {
            NumberType::Unsigned => bits.to_string(),
            NumberType::Signed => (bits as i32).to_string(),
            NumberType::Long => bits.cast_signed().to_string(),
            NumberType::Half => hexadecimal(half::f16::from_bits(bits as u16).to_f64()),
            NumberType::Float => match f32::from_bits(bits as u32) {
                value if value.is_subnormal() => hexadecimal(value.into()),
                value => decimal(value.into(), F32_DIGITS),
            },
            NumberType::Double => match f64::from_bits(bits) {
                value if value.is_subnormal() => hexadecimal(value),
                value => decimal(value, F64_DIGITS),
            },
        }
    }
}

/// The digits that tell any two values of the type apart.
const F32_DIGITS: i32 = 9;
const F64_DIGITS: i32 = 17;

/// As C's `%g` prints it.
fn decimal(value: f64, digits: i32) -> String {
    let without_trailing_zeros = |digits: &str| match digits.contains('.') {
        true => digits.trim_end_matches('0').trim_end_matches('.').to_owned(),
        false => digits.to_owned(),
    };
    let scientific = format!("{value:.*e}", digits as usize - 1);
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or((&scientific, "0"));
    match exponent.parse().unwrap_or(0) {
        exponent if (-4..digits).contains(&exponent) => {
            without_trailing_zeros(&format!("{value:.*}", (digits - 1 - exponent) as usize))
        }
        exponent => format!("{}e{exponent:+03}", without_trailing_zeros(mantissa)),
    }
}

/// As C's `%a` prints it.
fn hexadecimal(value: f64) -> String {
    let sign = if value.is_sign_negative() { "-" } else { "" };
    if value == 0.0 {
        return format!("{sign}0x0p+0");
    }
    // Scaled up, a subnormal has a leading 1 like any other.
    let (value, scale) =
        if value.is_subnormal() { (value * 2f64.powi(64), 64) } else { (value, 0) };
    let exponent = (value.to_bits() >> 52 & 0x7ff) as i32 - 1023 - scale;
    let fraction = format!(".{:013x}", value.to_bits() & ((1 << 52) - 1));
    format!("{sign}0x1{}p{exponent:+}", fraction.trim_end_matches('0').trim_end_matches('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floats_are_spelled_as_c_spells_them() {
        let cases = [
            (0.0, "0"),
            (-0.0, "-0"),
            (100.0, "100"),
            (0.1, "0.100000001"),
            (0.0001, "9.99999975e-05"),
            (123456792.0, "123456792"),
            (1e9, "1e+09"),
            (f32::MIN, "-3.40282347e+38"),
        ];
        for (value, text) in cases {
            assert_eq!(decimal(value.into(), F32_DIGITS), text);
        }
        assert_eq!(decimal(0.1, F64_DIGITS), "0.10000000000000001");
        assert_eq!(hexadecimal(f64::from_bits(3)), "0x1.8p-1073");
        assert_eq!(hexadecimal(1.0), "0x1p+0");
        assert_eq!(hexadecimal(-65504.0), "-0x1.ffcp+15");
        assert_eq!(hexadecimal(f32::from_bits(3).into()), "0x1.8p-148");
    }
}
