//! The value of `--override`, read without rounding a 64-bit integer.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OverrideValue {
    pub nearest: f64,
    /// The part before the point, where `nearest` is too large to be sure of it.
    pub whole: Option<i128>,
}

impl OverrideValue {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        const MALFORMED: &str = "the value must be a number, `true` or `false`";
        let (nearest, whole) = match (text, text.strip_prefix("0x")) {
            ("true", _) => (1.0, None),
            ("false", _) => (0.0, None),
            (_, Some(digits)) => {
                let whole = u64::from_str_radix(digits, 16).map_err(|_| MALFORMED)?;
                (whole as f64, Some(whole.into()))
            }
            _ => (text.parse::<f64>().map_err(|_| MALFORMED)?, whole_part(text)),
        };
        let is_coarse = nearest.abs() >= (1u64 << f64::MANTISSA_DIGITS) as f64;
        Ok(Self { nearest, whole: whole.filter(|_| is_coarse) })
    }
}

/// A decimal number, truncated toward zero. `None` if it is far too large for any integer type.
fn whole_part(decimal: &str) -> Option<i128> {
    let (mantissa, exponent) = decimal.split_once(['e', 'E']).unwrap_or((decimal, "0"));
    let unsigned = mantissa.trim_start_matches(['+', '-']);
    let (before, after) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let length = before.len().saturating_add_signed(exponent.parse::<i16>().ok()?.into());
    let mut digits = before.chars().chain(after.chars()).chain(std::iter::repeat('0')).take(length);
    let magnitude = digits.try_fold(0i128, |number, digit| {
        number.checked_mul(10)?.checked_add(digit.to_digit(10)?.into())
    })?;
    Some(if mantissa.starts_with('-') { -magnitude } else { magnitude })
}
