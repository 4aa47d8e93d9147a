//! The disassembler. Its header, layout and names are those of `spirv-dis`.

mod literal;
mod names;

use std::fmt::Write;

use spirv::{Op, Word};

use self::literal::Numbers;
use self::names::FriendlyNames;
use super::binary::{EncodedInstruction, instructions, take_text};
use super::grammar::{
    self, DecodedInstruction, GLSL_INSTRUCTION, NO_ID, OperandSyntax, PRINT_INSTRUCTION,
};
use crate::budget::{Budget, Work};

/// The column where opcodes start.
const INDENT: usize = 15;

/// The assembly text of a module that this backend wrote, or as much as `budget` allows.
pub fn disassemble(module: &[Word], budget: &Budget) -> String {
    let (major, minor, bound) = (module[1] >> 16, module[1] >> 8 & 0xff, module[3]);
    let mut text = String::with_capacity(module.len() * 12);
    _ = write!(text, "; SPIR-V\n; Version: {major}.{minor}\n; Generator: Khronos; 0\n");
    _ = write!(text, "; Bound: {bound}\n; Schema: 0\n");

    let numbers = Numbers::of(module);
    let names = FriendlyNames::of(module, &numbers);
    let mut disassembler = Disassembler { text, numbers, names, glsl_set: None };
    for instruction in instructions(module).take_while(|_| !budget.is_exhausted()) {
        let start = disassembler.text.len();
        disassembler.instruction(instruction);
        budget.spend(Work::Byte, disassembler.text.len() - start, None);
    }
    disassembler.text
}

struct Disassembler {
    text: String,
    numbers: Numbers,
    names: FriendlyNames,
    glsl_set: Option<Word>,
}

impl Disassembler {
    fn instruction(&mut self, instruction: EncodedInstruction) {
        let DecodedInstruction { op, ty, id, mut operands } = instruction.into();
        let [result_type, result] = [ty, id].map(|id| (id != NO_ID).then_some(id));
        if op == Op::ExtInstImport && take_text(&mut &*operands).starts_with("GLSL") {
            self.glsl_set = result;
        }
        let target = result.map_or_else(String::new, |id| format!("%{} = ", self.names.get(id)));
        _ = write!(self.text, "{target:>INDENT$}Op{op:?}");
        if let Some(ty) = result_type {
            self.id(ty);
        }
        if let (Op::Constant | Op::SpecConstant, Some(ty)) = (op, result_type) {
            _ = write!(self.text, " {}", self.numbers.spell(ty, std::mem::take(&mut operands)));
        }
        for &kind in grammar::signature(op).1 {
            self.operand(kind, &mut operands);
        }
        operands.iter().for_each(|&id| self.id(id));
        self.text.push('\n');
    }

    /// Writes an operand, if one is left, and takes it off the front of `operands`.
    fn operand(&mut self, kind: OperandSyntax, operands: &mut &[Word]) {
        if let OperandSyntax::Text = kind {
            let text = take_text(operands).replace('\\', "\\\\").replace('"', "\\\"");
            _ = write!(self.text, " \"{text}\"");
            return;
        }
        let Some(&word) = operands.split_off_first() else { return };
        match kind {
            OperandSyntax::Id => self.id(word),
            OperandSyntax::Number | OperandSyntax::Text => _ = write!(self.text, " {word}"),
            OperandSyntax::Named(name) => _ = write!(self.text, " {}", name(word)),
            OperandSyntax::Numbers => {
                _ = write!(self.text, " {word}");
                std::mem::take(operands).iter().for_each(|word| _ = write!(self.text, " {word}"));
            }
            OperandSyntax::Decoration => {
                let (name, argument) = grammar::decoration(word);
                _ = write!(self.text, " {name}");
                self.operand(argument, operands);
            }
            OperandSyntax::Mask(bits) => {
                let present = bits.iter().filter(|&(bit, _)| word & bit != 0);
                let names: Vec<_> = present.map(|&(_, name)| name).collect();
                _ = write!(self.text, " {}", names.join("|"));
            }
            OperandSyntax::ExtendedInstruction => {
                self.id(word);
                let is_glsl = self.glsl_set == Some(word);
                self.operand(if is_glsl { GLSL_INSTRUCTION } else { PRINT_INSTRUCTION }, operands);
            }
            OperandSyntax::SwitchTargets => {
                let selector_type = self.numbers.type_of(word);
                self.id(word);
                self.operand(OperandSyntax::Id, operands);
                for &[value, label] in std::mem::take(operands).as_chunks().0 {
                    _ = write!(self.text, " {}", self.numbers.spell(selector_type, &[value]));
                    self.id(label);
                }
            }
        }
    }

    fn id(&mut self, id: Word) {
        self.text.push_str(" %");
        self.text.push_str(self.names.get(id));
    }
}
