//! `debugPrintf`, as the instruction that Vulkan's validation layer prints and drivers ignore.

use spirv::{NonsemanticDebugprintfOp, Op, Word};

use super::function::FunctionPrinter;
use crate::ast::ExprId;
use crate::base::Span;
use crate::types::{Scalar, Type};

impl FunctionPrinter<'_> {
    /// The first operand is the number of a format.
    pub(super) fn debug_printf(&mut self, operands: &[ExprId], span: Span) -> Word {
        let (exprs, values) = (&self.function.exprs, &operands[1..]);
        let number = exprs.constant(operands[0]).expect("a constant").as_int();
        let text = &self.declared.shader.print_formats[number as usize];
        let are_doubles = values.iter().map(|&value| exprs[value].ty.has(Scalar::F64));
        let variant =
            are_doubles.clone().fold(0, |bits: u64, it| bits.rotate_left(1) ^ u64::from(it));

        self.declared.module.requirements.non_semantic.get_or_insert(span);
        let set = self.declared.once((Op::ExtInstImport, 0, 0), |module, id| {
            module.imports.emit_text(Op::ExtInstImport, &[id], "NonSemantic.DebugPrintf", &[]);
        });
        let format = self.declared.once((Op::String, number as Word, variant), |module, id| {
            module.sources.emit_text(Op::String, &[id], &mark_doubles(text, are_doubles), &[]);
        });
        let start = self.operands.len();
        self.operands.extend([set, NonsemanticDebugprintfOp::DebugPrintf as Word, format]);
        self.stack_values(values);
        self.finish(Op::ExtInst, Type::VOID, start)
    }
}

/// The layer wants `%lf` for a double, where WGSL has `%f` for any float.
fn mark_doubles(format: &str, mut are_doubles: impl Iterator<Item = bool>) -> String {
    let (mut marked, mut is_in_specifier) = (String::with_capacity(format.len()), false);
    for character in format.chars() {
        if character == '%' {
            is_in_specifier = !is_in_specifier;
        } else if is_in_specifier && character.is_ascii_alphabetic() {
            is_in_specifier = false;
            marked.extend(are_doubles.next().and_then(|is_double| is_double.then_some('l')));
        }
        marked.push(character);
    }
    marked
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_specifiers_of_doubles_change() {
        let are_doubles = [false, true, false, true].into_iter();
        let marked = super::mark_doubles("%lu%%f %8.3f of %f, %e", are_doubles);
        assert_eq!(marked, "%lu%%f %8.3lf of %f, %le");
    }
}
