//! The values of numeric literals. The lexer has already checked their form.

use crate::round_to_f16;
use crate::tree::Literal;

/// Why a well-formed literal has no value, with the type that cannot hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiteralError {
    TooLarge(&'static str),
    Inexact(&'static str),
}

/// The value of a decimal literal of a few digits and no exponent, as nearly all are.
///
/// A division rounds correctly, so a float is right if both its operands are exact.
#[inline]
pub fn parse_short_number(text: &[u8]) -> Option<Literal> {
    const POWERS: [f32; 11] = [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10];
    const MOST_BYTES: usize = f64::DIGITS as usize;

    if text.len() > MOST_BYTES {
        return None;
    }
    let (whole, rest) = take_digits(0, text);
    let (digits, suffix, decimals) = match rest {
        [] => return Some(Literal::AbstractInt(whole)),
        b"u" => return whole.try_into().ok().map(Literal::U32),
        b"i" => return whole.try_into().ok().map(Literal::I32),
        [b'.', fraction @ ..] => {
            let (digits, suffix) = take_digits(whole, fraction);
            (digits, suffix, fraction.len() - suffix.len())
        }
        _ => (whole, rest, 0),
    };
    let scale = *POWERS.get(decimals)?;
    match suffix {
        [] => Some(Literal::AbstractFloat(digits as f64 / f64::from(scale))),
        b"f" if digits <= 1 << f32::MANTISSA_DIGITS => Some(Literal::F32(digits as f32 / scale)),
        _ => None,
    }
}

/// Appends the digits that `text` starts with to `value`, and gives the rest of `text`.
fn take_digits(mut value: i64, mut text: &[u8]) -> (i64, &[u8]) {
    while let [digit @ b'0'..=b'9', rest @ ..] = text {
        (value, text) = (value * 10 + i64::from(digit - b'0'), rest);
    }
    (value, text)
}

pub fn parse_number(text: &str) -> Result<Literal, LiteralError> {
    let has_any = |marks: &[u8]| text.bytes().any(|byte| marks.contains(&byte));
    match text.as_bytes() {
        [b'"', ..] => Ok(Literal::String),
        [b'0', b'x' | b'X', ..] if has_any(b".pP") => hex_float(&text[2..]),
        [b'0', b'x' | b'X', ..] => integer(&text[2..], 16),
        [.., b'i' | b'u'] => integer(text, 10),
        digits if digits.iter().all(u8::is_ascii_digit) => integer(text, 10),
        _ => decimal_float(text),
    }
}

fn integer(text: &str, radix: u32) -> Result<Literal, LiteralError> {
    let (literal, ty) = if let Some(digits) = text.strip_suffix("lu") {
        (u64::from_str_radix(digits, radix).map(Literal::U64), "`u64`")
    } else if let Some(digits) = text.strip_suffix("li") {
        (i64::from_str_radix(digits, radix).map(Literal::I64), "`i64`")
    } else if let Some(digits) = text.strip_suffix('u') {
        (u32::from_str_radix(digits, radix).map(Literal::U32), "`u32`")
    } else if let Some(digits) = text.strip_suffix('i') {
        (i32::from_str_radix(digits, radix).map(Literal::I32), "`i32`")
    } else {
        (i64::from_str_radix(text, radix).map(Literal::AbstractInt), "a 64-bit abstract integer")
    };
    literal.map_err(|_| LiteralError::TooLarge(ty))
}

const ABSTRACT_FLOAT: &str = "a 64-bit abstract float";

fn decimal_float(text: &str) -> Result<Literal, LiteralError> {
    let (literal, ty) = if let Some(digits) = text.strip_suffix("lf") {
        (digits.parse().ok().filter(|value: &f64| value.is_finite()).map(Literal::F64), "`f64`")
    } else if let Some(digits) = text.strip_suffix('f') {
        (digits.parse().ok().filter(|value: &f32| value.is_finite()).map(Literal::F32), "`f32`")
    } else if let Some(digits) = text.strip_suffix('h') {
        let value = digits.parse().map(round_to_f16).ok().filter(|value| value.is_finite());
        (value.map(|value| Literal::F16(value as f32)), "`f16`")
    } else {
        let value = text.parse().ok().filter(|value: &f64| value.is_finite());
        (value.map(Literal::AbstractFloat), ABSTRACT_FLOAT)
    };
    literal.ok_or(LiteralError::TooLarge(ty))
}

/// Reads what follows `0x`. With a suffix, the value must be exact in that type.
fn hex_float(text: &str) -> Result<Literal, LiteralError> {
    let (digits, exponent) = text.split_once(['p', 'P']).unwrap_or((text, "0"));
    let (exponent, suffix) = exponent.split_at(exponent.trim_end_matches(['l', 'f', 'h']).len());
    let saturated = if exponent.starts_with('-') { i64::MIN } else { i64::MAX };
    // Far beyond any type's range, whatever the number of digits, and far from overflow.
    let exponent = exponent.parse().unwrap_or(saturated).clamp(-1 << 40, 1 << 40);
    let (value, is_exact) = nearest_f64(digits, exponent);

    let narrow = |narrowed: f64, ty| match narrowed {
        _ if narrowed.is_infinite() => Err(LiteralError::TooLarge(ty)),
        _ if narrowed != value || !is_exact => Err(LiteralError::Inexact(ty)),
        _ => Ok(narrowed),
    };
    match suffix {
        "lf" => narrow(value, "`f64`").map(Literal::F64),
        "f" => narrow(f64::from(value as f32), "`f32`").map(|value| Literal::F32(value as f32)),
        "h" => narrow(round_to_f16(value), "`f16`").map(|value| Literal::F16(value as f32)),
        _ if value.is_infinite() => Err(LiteralError::TooLarge(ABSTRACT_FLOAT)),
        _ => Ok(Literal::AbstractFloat(value)),
    }
}

/// Hexadecimal `digits` times two to the `exponent`, with ties to even, and whether that is exact.
fn nearest_f64(digits: &str, mut exponent: i64) -> (f64, bool) {
    const SMALLEST_EXPONENT: i64 = (f64::MIN_EXP - f64::MANTISSA_DIGITS as i32) as i64;

    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    exponent -= 4 * fraction.len() as i64;
    let mut significand = 0u128;
    for digit in whole.chars().chain(fraction.chars()).filter_map(|digit| digit.to_digit(16)) {
        if significand < 1 << 64 {
            significand = significand << 4 | u128::from(digit);
        } else {
            // Digits this far down can only break a tie, which one low bit does as well.
            significand |= u128::from(digit != 0);
            exponent += 4;
        }
    }
    let Some(top_bit) = significand.checked_ilog2() else { return (0.0, true) };

    let excess = i64::from(top_bit) + 1 - i64::from(f64::MANTISSA_DIGITS);
    let shift = excess.max(SMALLEST_EXPONENT - exponent).clamp(0, 127);
    let (kept, dropped) = (significand >> shift, significand % (1 << shift));
    let rounds_up = 2 * dropped + kept % 2 > 1 << shift;
    // Two steps, because the scale alone may be out of range where the product is not.
    let scale = (exponent + shift).clamp(SMALLEST_EXPONENT, 1100) as i32;
    let rounded = (kept + u128::from(rounds_up)) as f64;
    (rounded * 2f64.powi(scale / 2) * 2f64.powi(scale - scale / 2), dropped == 0)
}
