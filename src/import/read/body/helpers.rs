//! Functions that stand in for instructions which WGSL lacks. Each is declared once for each type.

use wgslc_syntax::BinaryOp;

use crate::builtins::Builtin;
use crate::import::wgsl::{Effects, Helper, Kind, WgslExpr, WgslType, numeric_type};
use crate::types::Scalar;

/// The function with this signature and these lines, in which `$T` is the type `generic`.
fn helper(name: &'static str, generic: &WgslType, signature: &str, lines: &[&str]) -> Helper {
    let body: String = lines.iter().map(|line| format!("    {line}\n")).collect();
    Helper {
        name,
        source: format!("{signature} {{\n{body}}}").replace("$T", &numeric_type(generic)),
    }
}

fn of_pair(name: &'static str, pair: [WgslExpr; 2], lines: &[&str]) -> WgslExpr {
    let ty = pair[0].ty.clone();
    WgslExpr::helper(helper(name, &ty, "(x: $T, y: $T) -> $T", lines), ty, pair)
}

/// An infinity or a NaN, which no const-expression may be.
pub fn from_bits(scalar: Scalar, bits: u64) -> WgslExpr {
    let (low, high) = (WgslExpr::u32(bits as u32), WgslExpr::u32((bits >> 32) as u32));
    let (signature, line, arguments) = match scalar {
        Scalar::F16 => ("(bits: u32) -> $T", "return bitcast<vec2h>(bits).x;", vec![low]),
        Scalar::F64 => (
            "(low: u32, high: u32) -> $T",
            "return bitcast<$T>(vec2u(low, high));",
            vec![low, high],
        ),
        _ => ("(bits: u32) -> $T", "return bitcast<$T>(bits);", vec![low]),
    };
    let ty = WgslType::Scalar(scalar);
    WgslExpr::helper(helper("from_bits", &ty, signature, &[line]), ty, arguments)
}

/// The remainder that has the sign of the divisor.
pub fn floor_mod(pair: [WgslExpr; 2]) -> WgslExpr {
    let lines: &[&str] = match pair[0].ty.is_integer() {
        true => &[
            "let rest = x % y;",
            "return select(rest, rest + y, (rest != $T()) & ((rest ^ y) < $T()));",
        ],
        false => &["return x - y * floor(x / y);"],
    };
    of_pair("floor_mod", pair, lines)
}

/// Tests the bits, since WGSL may assume that no float is a NaN or infinite.
pub fn classify(value: WgslExpr, for_nan: bool) -> WgslExpr {
    let (name, test) = if for_nan { ("is_nan", ">") } else { ("is_infinite", "==") };
    let width = value.ty.width();
    let [words, verdict] =
        [Scalar::U32, Scalar::Bool].map(|scalar| WgslType::vector(width, scalar));
    if value.ty.scalar() == Some(Scalar::F64) {
        let lines = [
            "let words = bitcast<vec2u>(x);",
            &format!("return ((words.y & 0x7fffffffu) | min(words.x, 1u)) {test} 0x7ff00000u;"),
        ];
        let each = |x: WgslExpr| {
            WgslExpr::helper(helper(name, &x.ty, "(x: $T) -> bool", &lines), WgslType::BOOL, [x])
        };
        return WgslExpr::construct(verdict, value.components().into_iter().map(each).collect());
    }
    let (value, words) = (value.convert(Scalar::F32), numeric_type(&words));
    let line =
        format!("return (bitcast<{words}>(x) & {words}(0x7fffffff)) {test} {words}(0x7f800000);");
    let signature = format!("(x: $T) -> {}", numeric_type(&verdict));
    WgslExpr::helper(helper(name, &value.ty, &signature, &[&line]), verdict, [value])
}

/// `min` or `max` that gives the other operand where one is a NaN.
pub fn prefer_number(builtin: Builtin, pair: [WgslExpr; 2]) -> WgslExpr {
    let name = if builtin == Builtin::Min { "min_number" } else { "max_number" };
    let line =
        format!("return select(select({}(x, y), x, y != y), y, x != x);", builtin.into_str());
    of_pair(name, pair, &[&line])
}

/// The high word of the product of two `u32`s, or of the `i32`s with their bits.
pub fn high_product(pair: [WgslExpr; 2], is_signed: bool) -> WgslExpr {
    let (name, last) = match is_signed {
        true => ("signed_high_product", "return high - (x >> $T(31)) * y - (y >> $T(31)) * x;"),
        false => ("high_product", "return high;"),
    };
    let lines = [
        "const half = $T(16);",
        "const mask = $T(0xffff);",
        "let first = (x >> half) * (y & mask) + (((x & mask) * (y & mask)) >> half);",
        "let second = (x & mask) * (y >> half) + (first & mask);",
        "let high = (x >> half) * (y >> half) + (first >> half) + (second >> half);",
        last,
    ];
    of_pair(name, pair, &lines)
}

/// By cofactors, which for more than two columns are cross products.
pub fn inverse(matrix: WgslExpr) -> Option<WgslExpr> {
    let lines: &[&str] = match matrix.ty {
        WgslType::Matrix { columns: 2, rows: 2, .. } => {
            &["return $T(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1.0 / determinant(m));"]
        }
        WgslType::Matrix { columns: 3, rows: 3, .. } => &[
            "let rows = $T(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));",
            "return transpose(rows) * (1.0 / dot(m[0], rows[0]));",
        ],
        WgslType::Matrix { columns: 4, rows: 4, .. } => &[
            "let s = cross(m[0].xyz, m[1].xyz);",
            "let t = cross(m[2].xyz, m[3].xyz);",
            "let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;",
            "let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;",
            "let rows = $T(",
            "    vec4(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t)),",
            "    vec4(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t)),",
            "    vec4(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s)),",
            "    vec4(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s)),",
            ");",
            "return transpose(rows) * (1.0 / (dot(s, v) + dot(t, u)));",
        ],
        _ => return None,
    };
    Some(WgslExpr::helper(
        helper("inverse", &matrix.ty, "(m: $T) -> $T", lines),
        matrix.ty.clone(),
        [matrix],
    ))
}

/// The ballot of the first `count` lanes.
pub fn lanes_below(count: WgslExpr) -> WgslExpr {
    let lines = [
        "let bits = count - min($T(0, 32, 64, 96), $T(count));",
        "return select(($T(1) << bits) - 1, ~$T(), bits >= $T(32));",
    ];
    let ty = WgslType::Vector(4, Scalar::U32);
    WgslExpr::helper(helper("lanes_below", &ty, "(count: u32) -> $T", &lines), ty, [count])
}

pub fn count_lanes(ballot: WgslExpr) -> WgslExpr {
    let lines = ["return dot(countOneBits(ballot), $T(1));"];
    WgslExpr::helper(
        helper("count_lanes", &ballot.ty, "(ballot: $T) -> u32", &lines),
        WgslType::U32,
        [ballot],
    )
}

/// The lowest or highest lane of a ballot that has any.
pub fn outermost_lane(ballot: WgslExpr, is_lowest: bool) -> WgslExpr {
    let (name, find, none, pick) = match is_lowest {
        true => ("lowest_lane", "firstTrailingBit", 128, "min"),
        false => ("highest_lane", "firstLeadingBit", 0, "max"),
    };
    let lines = [
        &format!(
            "let lanes = select({find}(ballot) + $T(0, 32, 64, 96), $T({none}), ballot == $T());"
        )[..],
        &format!("return {pick}({pick}(lanes.x, lanes.y), {pick}(lanes.z, lanes.w));"),
    ];
    let helper = helper(name, &ballot.ty, "(ballot: $T) -> u32", &lines);
    WgslExpr::helper(helper, WgslType::U32, [ballot])
}

pub fn has_lane(ballot: WgslExpr, lane: WgslExpr) -> WgslExpr {
    let word = WgslExpr::new(
        Kind::Index,
        WgslType::U32,
        [ballot, lane.clone().binary(BinaryOp::Divide, WgslExpr::u32(32))],
    );
    let bit =
        word.binary(BinaryOp::ShiftRight, lane.binary(BinaryOp::Remainder, WgslExpr::u32(32)));
    bit.binary(BinaryOp::And, WgslExpr::u32(1)).binary(BinaryOp::NotEqual, WgslExpr::u32(0))
}

/// Retries `atomicCompareExchangeWeak` until it gives a true verdict, and returns the old value.
pub fn compare_exchange(
    pointer: WgslExpr,
    space: &str,
    [expected, value]: [WgslExpr; 2],
) -> WgslExpr {
    let lines = [
        "loop {",
        "    let result = atomicCompareExchangeWeak(memory, expected, value);",
        "    if result.exchanged || result.old_value != expected {",
        "        return result.old_value;",
        "    }",
        "}",
    ];
    let signature = format!("(memory: {}, expected: $T, value: $T) -> $T", atomic_pointer(space));
    acting(
        helper("compare_exchange", &value.ty, &signature, &lines),
        vec![pointer, expected, value],
    )
}

/// `atomicMin` or `atomicMax` that compares as `sign` does, which is not as the atomic's type does.
pub fn atomic_limit(
    pointer: WgslExpr,
    space: &str,
    value: WgslExpr,
    pick: Builtin,
    sign: Scalar,
) -> WgslExpr {
    let (pick, sign) = (pick.into_str(), sign.into_str());
    let lines = [
        "loop {",
        "    let old = atomicLoad(memory);",
        &format!("    let limit = $T({pick}({sign}(old), {sign}(value)));"),
        "    if atomicCompareExchangeWeak(memory, old, limit).exchanged {",
        "        return old;",
        "    }",
        "}",
    ];
    let signature = format!("(memory: {}, value: $T) -> $T", atomic_pointer(space));
    acting(helper("atomic_limit", &value.ty, &signature, &lines), vec![pointer, value])
}

fn atomic_pointer(space: &str) -> String {
    let access = if space == "storage" { ", read_write" } else { "" };
    format!("ptr<{space}, atomic<$T>{access}>")
}

fn acting(helper: Helper, arguments: Vec<WgslExpr>) -> WgslExpr {
    let ty = arguments[1].ty.clone();
    WgslExpr::with_effects(Kind::Helper(helper.into()), ty, arguments, Effects::ACTS)
}
