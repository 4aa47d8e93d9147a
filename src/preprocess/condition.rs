//! Evaluates the condition of an `#if`, in C's 64-bit integers.

use super::Preprocessor;
use super::directives::invalid;
use super::scan::{PpKind, PpToken};
use crate::base::Span;
use crate::budget::Work;
use crate::diagnostics::{ErrorCode, Problem};
use crate::limits;

/// From the loosest to the tightest.
const BINARY_OPERATORS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", "<=", ">", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

#[derive(Clone, Copy)]
struct CInteger {
    bits: u64,
    is_unsigned: bool,
}

impl CInteger {
    fn truth(holds: bool) -> Self {
        Self { bits: holds.into(), is_unsigned: false }
    }

    fn value(self) -> i128 {
        if self.is_unsigned { self.bits.into() } else { self.bits.cast_signed().into() }
    }

    /// It may have C's suffixes or WGSL's.
    fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let number = text.trim_end_matches(['u', 'l', 'i']);
        let (digits, radix) = match number.as_bytes() {
            [b'0', b'x', ..] => (&number[2..], 16),
            [b'0', b'b', ..] => (&number[2..], 2),
            [b'0', ..] => (number, 8),
            _ => (number, 10),
        };
        let bits = u64::from_str_radix(digits, radix).ok()?;
        Some(Self { bits, is_unsigned: text.contains('u') || bits.cast_signed() < 0 })
    }

    /// `None` for a division by zero.
    fn apply(self, operator: &str, other: Self) -> Option<Self> {
        let is_unsigned = self.is_unsigned || other.is_unsigned;
        let [left, right] = [self, other].map(|it| Self { is_unsigned, ..it }.value());
        let wrapped = |value: i128| Self { bits: value as u64, is_unsigned };
        Some(match operator {
            "||" => Self::truth(left != 0 || right != 0),
            "&&" => Self::truth(left != 0 && right != 0),
            "|" => wrapped(left | right),
            "^" => wrapped(left ^ right),
            "&" => wrapped(left & right),
            "==" => Self::truth(left == right),
            "!=" => Self::truth(left != right),
            "<" => Self::truth(left < right),
            "<=" => Self::truth(left <= right),
            ">" => Self::truth(left > right),
            ">=" => Self::truth(left >= right),
            "<<" => self.shifted_left(other.value()),
            ">>" => self.shifted_left(-other.value()),
            "+" => wrapped(left + right),
            "-" => wrapped(left - right),
            "*" => wrapped(left.wrapping_mul(right)),
            "/" => wrapped(left.checked_div(right)?),
            _ => wrapped(left.checked_rem(right)?),
        })
    }

    fn shifted_left(self, by: i128) -> Self {
        let distance = by.abs().min(64);
        let value = if by < 0 { self.value() >> distance } else { self.value() << distance };
        Self { bits: value as u64, ..self }
    }
}

impl Preprocessor<'_> {
    /// `condition` follows the directive at `span`.
    pub(super) fn evaluate(&mut self, span: Span, condition: &[PpToken]) -> Result<bool, Problem> {
        let tokens = self.with_list(condition, span, Self::answer_defined)?;
        let whole = condition.last().map_or(span, |last| span.to(last.place));
        let mut reader = ConditionReader { preprocessor: self, rest: &tokens, whole };
        let value = reader.choice(true, 0)?;
        match reader.rest {
            [] => Ok(value.bits != 0),
            _ => Err(reader.expected("an operator")),
        }
    }

    fn answer_defined(&mut self, token: PpToken) -> Result<PpToken, Problem> {
        if self.text(token) != "defined" {
            return Ok(token);
        }
        let mut name = self.expander.take();
        if self.is(name.as_ref(), "(") {
            name = self.expander.take();
            let close = self.expander.take();
            name = name.filter(|_| self.is(close.as_ref(), ")"));
        }
        match name.filter(|name| name.kind == PpKind::Word) {
            Some(name) => Ok(self.number(self.macros.contains_key(&name.text).into(), token)),
            None => Err(invalid(token.place, "expected `defined NAME` or `defined(NAME)`")),
        }
    }
}

/// In its methods, `matters` is false within an operand that `&&`, `||` or `?` passes over.
struct ConditionReader<'a, 'host> {
    preprocessor: &'a Preprocessor<'host>,
    rest: &'a [PpToken],
    whole: Span,
}

impl<'a> ConditionReader<'a, '_> {
    fn choice(&mut self, matters: bool, depth: usize) -> Result<CInteger, Problem> {
        let condition = self.binary(0, matters, depth)?;
        if !self.take("?") {
            return Ok(condition);
        }
        let holds = condition.bits != 0;
        let first = self.choice(matters && holds, depth + 1)?;
        self.require(":")?;
        let second = self.choice(matters && !holds, depth + 1)?;
        let bits = if holds { first.bits } else { second.bits };
        Ok(CInteger { bits, is_unsigned: first.is_unsigned || second.is_unsigned })
    }

    /// Reads the operators that bind at least as tightly as those of the level `loosest`.
    fn binary(&mut self, loosest: usize, matters: bool, depth: usize) -> Result<CInteger, Problem> {
        let mut left = self.operand(matters, depth)?;
        while let Some((operator, token)) = self.peek()
            && let Some(level) = BINARY_OPERATORS.iter().position(|it| it.contains(&operator))
            && level >= loosest
        {
            self.rest = &self.rest[1..];
            let is_decided = operator == if left.bits == 0 { "&&" } else { "||" };
            let right = self.binary(level + 1, matters && !is_decided, depth + 1)?;
            left = left.apply(operator, right).or((!matters).then_some(left)).ok_or_else(|| {
                Problem::error(ErrorCode::DivisionByZero, token.place, "this divides by zero")
            })?;
        }
        Ok(left)
    }

    fn operand(&mut self, matters: bool, depth: usize) -> Result<CInteger, Problem> {
        let is_operand = |&(text, token): &(&str, PpToken)| {
            matches!(token.kind, PpKind::Word | PpKind::Number)
                || matches!(text, "(" | "!" | "~" | "-" | "+")
        };
        let (text, token) =
            self.peek().filter(is_operand).ok_or_else(|| self.expected("a value"))?;
        limits::CONDITION_NESTING.check(depth, token.place)?;
        self.preprocessor.charge(Work::Step, text.len(), token.place)?;
        self.rest = &self.rest[1..];
        match (token.kind, text) {
            (PpKind::Number, _) => CInteger::parse(text).ok_or_else(|| {
                self.at(token, "a condition takes only integers, of at most 64 bits".to_owned())
            }),
            // As in C, a name that is no macro is 0.
            (PpKind::Word, _) => Ok(CInteger::truth(text == "true")),
            (_, "(") => {
                let inner = self.choice(matters, depth + 1)?;
                self.require(")").map(|()| inner)
            }
            _ => self.operand(matters, depth + 1).map(|operand| match text {
                "!" => CInteger::truth(operand.bits == 0),
                "~" => CInteger { bits: !operand.bits, ..operand },
                "-" => CInteger { bits: operand.bits.wrapping_neg(), ..operand },
                _ => operand,
            }),
        }
    }

    fn peek(&self) -> Option<(&'a str, PpToken)> {
        self.rest.first().map(|&token| (self.preprocessor.text(token), token))
    }

    fn take(&mut self, text: &str) -> bool {
        let is_next = self.preprocessor.is(self.rest.first(), text);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    fn require(&mut self, text: &str) -> Result<(), Problem> {
        if self.take(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    fn expected(&self, what: &str) -> Problem {
        match self.peek() {
            Some((text, token)) => self.at(token, format!("expected {what}, not `{text}`")),
            None => invalid(self.whole, format!("the condition ends where it needs {what}"))
                .note("a macro with an empty body has no value; test it with `defined`"),
        }
    }

    fn at(&self, token: PpToken, message: String) -> Problem {
        let problem = invalid(token.place, message);
        match token.spelling {
            Some(spelling) => spelling.label(problem, &self.preprocessor.written),
            None => problem,
        }
    }
}
