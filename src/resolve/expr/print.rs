//! `debugPrintf(format, ...)`, the one call that takes a string.

use wgslc_syntax::tree::{self, Literal};

use super::ExprResolver;
use super::call::CallSite;
use super::operand::{Operand, OperandList};
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::eval::Operation;
use crate::limits;
use crate::resolve::state::{alternatives, count_of};
use crate::resolve::{Reported, Resolved};
use crate::types::{Scalar, Type, Value};

/// A `%` with what follows it, and the types that it prints, the usual one first.
type Specifier<'a> = (&'a str, &'static [Scalar]);

impl ExprResolver<'_> {
    #[inline(never)]
    pub(super) fn print(&mut self, site: CallSite, args: tree::ExprList) -> Resolved<Operand> {
        let span = self.tree.span(site.syntax);
        self.no_template(site.name, site.template)?;
        let is_string = |id: tree::ExprId| {
            matches!(self.tree.exprs[id].kind, tree::ExprKind::Literal(Literal::String))
        };
        let written = &self.tree.expr_lists[args];
        let Some((&literal, values)) = written.split_first().filter(|it| is_string(*it.0)) else {
            let message = "the first argument of `debugPrintf` must be a string";
            let problem = Problem::error(ErrorCode::InvalidArgument, span, message);
            return Err(self.module.report(problem.help(r#"for example `debugPrintf("%u", id)`"#)));
        };
        let at = self.tree.span(literal);
        self.module.enforce(limits::FORMAT_BYTES.check(at.range().len(), at))?;
        self.module.enforce(limits::PARAMETERS.check(values.len(), span))?;
        let quoted = self.module.text(at);
        let mut invalid = |message| self.module.error(ErrorCode::InvalidArgument, at, message);
        let format = unescape(&quoted[1..quoted.len() - 1]).map_err(&mut invalid)?;
        let specifiers = specifiers(&format).map_err(invalid)?;
        if specifiers.len() != values.len() {
            let (wanted, given) = (count_of(specifiers.len(), "value"), values.len());
            let message = format!("this format prints {wanted}, but is given {given}");
            return Err(self.module.error(ErrorCode::WrongArgumentCount, span, message));
        }

        let position = Value::u32(self.print_formats.len() as u32);
        let mut operands = OperandList::from_elem(Operand::constant(position, literal), 1);
        for (&value, specifier) in values.iter().zip(specifiers) {
            operands.push(self.printed_value(value, specifier)?);
        }
        self.print_formats.push(format);
        self.function.has_effects = true;
        self.operation(Operation::Builtin(Builtin::DebugPrintf), &operands, Type::VOID, site.syntax)
    }

    fn printed_value(
        &mut self,
        syntax: tree::ExprId,
        (text, scalars): Specifier,
    ) -> Resolved<Operand> {
        let operand = self.value(syntax)?;
        if let Some(&fit) = scalars.iter().find(|&&it| operand.ty().converts_to(Type::of(it))) {
            return self.convert(operand, Type::of(fit));
        }
        let names: Vec<_> = scalars.iter().map(Scalar::into_str).collect();
        let message =
            format!("`{text}` prints {}, not {}", alternatives(&names), self.type_of(operand));
        Err(self.module.error(ErrorCode::TypeMismatch, self.tree.span(syntax), message))
    }

    #[cold]
    pub(super) fn misplaced_string(&mut self, syntax: tree::ExprId) -> Reported {
        let message = "only the builtin `debugPrintf` takes a string";
        self.module.error(ErrorCode::InvalidLiteral, self.tree.span(syntax), message)
    }
}

/// A backslash before any other character stands for itself.
fn unescape(written: &str) -> Result<String, String> {
    if let Some(control) = written.chars().find(|it| it.is_control() && *it != '\t') {
        return Err(format!(
            "a format cannot hold the control character U+{:04X}",
            u32::from(control)
        ));
    }
    let (mut text, mut characters) = (String::new(), written.chars().peekable());
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|next| character == '\\' && r#"nt"\"#.contains(*next));
        text.push(match escaped {
            Some('n') => '\n',
            Some('t') => '\t',
            quoted => quoted.unwrap_or(character),
        });
    }
    Ok(text)
}

/// Each has the form `%[width][.precision]conversion`.
fn specifiers(mut format: &str) -> Result<Vec<Specifier<'_>>, String> {
    const MOST_DIGITS: usize = 3;
    let skip_digits =
        |text: &str| text.bytes().take(MOST_DIGITS).take_while(u8::is_ascii_digit).count();
    let mut found = Vec::new();
    while let Some(start) = format.find('%') {
        let text = &format[start..];
        let mut length = 1 + skip_digits(&text[1..]);
        if text[length..].starts_with('.') {
            length += 1 + skip_digits(&text[length + 1..]);
        }
        let (letters, scalars): (_, &[_]) = match text.as_bytes()[length..] {
            [b'%', ..] if length == 1 => (1, &[]),
            [b'd' | b'i', ..] => (1, &[Scalar::I32]),
            [b'o' | b'u' | b'x' | b'X', ..] => (1, &[Scalar::U32]),
            [b'e'..=b'g' | b'E'..=b'G', ..] => (1, &[Scalar::F32, Scalar::F16, Scalar::F64]),
            [b'l', b'd', ..] => (2, &[Scalar::I64]),
            [b'l', b'u' | b'x', ..] => (2, &[Scalar::U64]),
            _ => {
                let shown = &text[..text.ceil_char_boundary(length + 1)];
                let known = "%d, %i, %o, %u, %x, %X, %e, %f, %g, %ld, %lu, %lx or %%";
                return Err(format!("`{}` is not one of {known}", shown.trim_end()));
            }
        };
        let (specifier, rest) = text.split_at(length + letters);
        found.extend((!scalars.is_empty()).then_some((specifier, scalars)));
        format = rest;
    }
    Ok(found)
}
