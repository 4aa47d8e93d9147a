//! The values of literals.

use super::*;
use crate::tree::Literal::{self, *};

fn value(text: &str) -> Literal {
    match initializer_kind(&parse_valid(&format!("const c = {text};"))) {
        ExprKind::Literal(literal) => literal,
        other => panic!("{text} is not a literal: {other:?}"),
    }
}

#[test]
fn every_form_has_its_value() {
    for (text, expected) in [
        ("true", Bool(true)),
        ("0", AbstractInt(0)),
        ("9223372036854775807", AbstractInt(i64::MAX)),
        ("2147483647i", I32(i32::MAX)),
        ("0XFFFFFFFFu", U32(u32::MAX)),
        ("0x1f", AbstractInt(31)),
        ("0x1e", AbstractInt(30)),
        ("01.", AbstractFloat(1.0)),
        (".5e+1", AbstractFloat(5.0)),
        ("1.e2f", F32(100.0)),
        ("3f", F32(3.0)),
        ("1e-999", AbstractFloat(0.0)),
        ("65519h", F16(65504.0)),
        ("0.1h", F16(1638.0 / 16384.0)),
        ("0x.8", AbstractFloat(0.5)),
        ("0x1.f", AbstractFloat(1.9375)),
        ("0xa.fP+2", AbstractFloat(43.75)),
        ("0x1p-149f", F32(f32::from_bits(1))),
        ("0x1.ffcp15h", F16(65504.0)),
        ("0x0p99999999999999999999", AbstractFloat(0.0)),
    ] {
        assert_eq!(value(text), expected, "{text}");
    }
}

#[test]
fn hexadecimal_floats_round_to_nearest_even() {
    for (text, expected) in [
        ("0x1.00000000000008p0", 1.0),
        ("0x1.00000000000018p0", 1.0 + 2.0 * f64::EPSILON),
        ("0x1.00000000000008000000000000001p0", 1.0 + f64::EPSILON),
        ("0x1.fffffffffffffp1023", f64::MAX),
        ("0x0.00000000000000000000000001p104", 1.0),
        ("0x1p-1074", f64::from_bits(1)),
        ("0x1p-1075", 0.0),
        ("0x1.1p-1075", f64::from_bits(1)),
        ("0x1p-99999999999999999999", 0.0),
    ] {
        assert_eq!(value(text), AbstractFloat(expected), "{text}");
    }
}

#[test]
fn a_value_must_fit_its_type() {
    for (text, message) in [
        ("2147483648i", "`2147483648i` is too large for `i32`"),
        ("0x100000000u", "`0x100000000u` is too large for `u32`"),
        ("0x8000000000000000", "`0x8000000000000000` is too large for a 64-bit abstract integer"),
        ("1e309", "`1e309` is too large for a 64-bit abstract float"),
        ("0x1p1024", "`0x1p1024` is too large for a 64-bit abstract float"),
        ("3.5e38f", "`3.5e38f` is too large for `f32`"),
        ("0x1p128f", "`0x1p128f` is too large for `f32`"),
        ("65520h", "`65520h` is too large for `f16`"),
        ("0x1.000001p0f", "`f32` cannot hold `0x1.000001p0f` exactly"),
        ("0x1.00000000000000001p0f", "`f32` cannot hold `0x1.00000000000000001p0f` exactly"),
        ("0x1p-25h", "`f16` cannot hold `0x1p-25h` exactly"),
        ("012", "`012` is not a valid number"),
        ("1u32", "`1u32` is not a valid number"),
    ] {
        assert_eq!(only_error(&format!("const c = {text};")).message, message);
    }
}

#[test]
fn short_numbers_have_the_values_that_the_general_reader_gives() {
    use crate::literal::{parse_number, parse_short_number};

    let edges = [1 << 24, 1 << 31, 1 << 32, 99_999_999_999_999, 999_999_999_999_999];
    let scattered = (0..2000).map(|index: u64| index.pow(4) / 7 % 10u64.pow(index as u32 % 15));
    let mut short_count = 0;
    for value in edges.into_iter().flat_map(|edge| edge - 1..edge + 2).chain(scattered) {
        let digits = value.to_string();
        let mut texts =
            Vec::from(["", "u", "i", "f", "h", "lf", "lu"].map(|it| format!("{digits}{it}")));
        for (whole, fraction) in (0..=digits.len()).map(|point| digits.split_at(point)) {
            texts.extend(["", "f", "0f", "h", "e1"].map(|it| format!("{whole}.{fraction}{it}")));
        }
        for text in texts {
            if let Some(literal) = parse_short_number(text.as_bytes()) {
                assert_eq!(Ok(literal), parse_number(&text), "{text}");
                short_count += 1;
            }
        }
    }
    assert!(short_count > 20_000);
}
