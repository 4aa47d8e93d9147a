//! Lays a module out as blocks, in the order that LLVM's own writer has them.

use super::code::encode_alignment;
use super::metadata::write_attachments;
use super::stream::Bitstream;
use super::{LlvmModule, LlvmType, Promise, TypeRef, ValueNumbering};

const MAGIC: [u8; 4] = *b"BC\xc0\xde";

mod block {
    pub const MODULE: u32 = 8;
    pub const ATTRIBUTES: u32 = 9;
    pub const ATTRIBUTE_GROUPS: u32 = 10;
    pub const CONSTANTS: u32 = 11;
    pub const FUNCTION: u32 = 12;
    pub const SYMBOLS: u32 = 14;
    pub const METADATA: u32 = 15;
    pub const ATTACHMENTS: u32 = 16;
    pub const TYPES: u32 = 17;
}

impl LlvmModule<'_> {
    pub fn write(&self) -> Vec<u8> {
        const VERSION: u32 = 1;
        const HAS_RELATIVE_VALUES: u32 = 1;
        let mut stream = Bitstream::new(MAGIC, 2048 + self.body.size_hint());
        let numbering = self.numbering();
        stream.block(block::MODULE, |stream| {
            stream.record(VERSION, &[HAS_RELATIVE_VALUES]);
            write_attributes(stream);
            stream.block(block::TYPES, |stream| self.write_types(stream));
            self.write_globals(stream, numbering);
            stream.block(block::CONSTANTS, |stream| self.constants.write(stream, numbering));
            stream.block(block::METADATA, |stream| self.metadata.write(stream, numbering));
            stream.block(block::SYMBOLS, |stream| self.write_symbols(stream));
            stream.block(block::FUNCTION, |stream| self.write_body(stream, numbering));
        });
        stream.finish()
    }

    fn numbering(&self) -> ValueNumbering {
        let functions = self.variables.len() as u32;
        let constants = functions + self.functions.len() as u32;
        ValueNumbering([0, functions, constants, constants + self.constants.len() as u32])
    }

    fn write_types(&self, stream: &mut Bitstream) {
        const COUNT: u32 = 1;
        const STRUCT_NAME: u32 = 19;
        stream.record(COUNT, &[self.types.len() as u32]);
        for ty in &self.types {
            let (code, first, parts): (_, &[u32], &[TypeRef]) = match ty {
                LlvmType::Void => (2, &[], &[]),
                LlvmType::Float => (3, &[], &[]),
                LlvmType::Double => (4, &[], &[]),
                LlvmType::Integer(bits) => (7, &[*bits], &[]),
                LlvmType::Pointer { to, space } => (8, &[to.0, *space], &[]),
                LlvmType::Half => (10, &[], &[]),
                LlvmType::Array(count, element) => (11, &[*count, element.0], &[]),
                LlvmType::Vector(count, element) => (12, &[*count, element.0], &[]),
                // The zeros say that it is not packed, and that it has a fixed number of parameters.
                LlvmType::Struct(name, members) => {
                    stream.text_record(STRUCT_NAME, &[], &[name]);
                    (20, &[0], members)
                }
                LlvmType::Function(signature) => (21, &[0], signature),
            };
            stream.list_record(code, first, parts.iter().map(|part| part.0.into()));
        }
    }

    fn write_globals(&self, stream: &mut Bitstream, numbering: ValueNumbering) {
        const TRIPLE: u32 = 2;
        const DATA_LAYOUT: u32 = 3;
        const VARIABLE: u32 = 7;
        const FUNCTION: u32 = 8;
        const NAMES_TYPE: u32 = 2;
        const EXTERNAL: u32 = 0;
        const INTERNAL: u32 = 3;
        stream.text_record(TRIPLE, &[], &[self.triple]);
        stream.text_record(DATA_LAYOUT, &[], &[self.data_layout]);
        for variable in &self.variables {
            let flags = variable.space << 2 | NAMES_TYPE | u32::from(variable.is_constant);
            let initializer = numbering.of(variable.initializer) + 1;
            let linkage = if variable.is_constant { INTERNAL } else { EXTERNAL };
            let (align, section) = (encode_alignment(variable.align), 0);
            stream.record(VARIABLE, &[variable.ty.0, flags, initializer, linkage, align, section]);
        }
        for function in &self.functions {
            let (convention, is_declaration) = (0, function.promise.is_some().into());
            let attributes = function.promise.map_or(0, |promise| promise as u32 + 1);
            let first = [function.ty.0, convention, is_declaration, EXTERNAL, attributes];
            // It has no alignment, section or any of the rest.
            stream.list_record(FUNCTION, &first, std::iter::repeat_n(0, 10));
        }
    }

    fn write_symbols(&self, stream: &mut Bitstream) {
        const SYMBOL: u32 = 1;
        for (value, variable) in (0..).zip(&self.variables) {
            stream.text_record(SYMBOL, &[value], &[&variable.name]);
        }
        for (value, function) in (self.variables.len() as u32..).zip(&self.functions) {
            stream.text_record(SYMBOL, &[value], &function.name);
        }
    }

    fn write_body(&self, stream: &mut Bitstream, numbering: ValueNumbering) {
        self.body.write(stream, numbering);
        if let Some((_, node)) = self.metadata.mark {
            stream.block(block::ATTACHMENTS, |it| write_attachments(it, &self.body.marked, node));
        }
    }
}

/// A list of attributes for each [`Promise`], which has one group.
fn write_attributes(stream: &mut Bitstream) {
    const LIST: u32 = 2;
    const GROUP: u32 = 3;
    const OF_THE_FUNCTION: u32 = u32::MAX;
    const NO_UNWIND: u32 = 18;
    // Each attribute follows a zero, which says that it has no value.
    let groups: [(_, &[u64]); _] = [
        (Promise::Nothing, &[]),
        (Promise::ReadsNothing, &[0, 20]),
        (Promise::OnlyReads, &[0, 21]),
        (Promise::NotDuplicated, &[0, 12]),
    ];
    stream.block(block::ATTRIBUTE_GROUPS, |stream| {
        for (promise, rest) in groups {
            let first = [promise as u32 + 1, OF_THE_FUNCTION, 0, NO_UNWIND];
            stream.list_record(GROUP, &first, rest.iter().copied());
        }
    });
    stream.block(block::ATTRIBUTES, |stream| {
        groups.iter().for_each(|&(promise, _)| stream.record(LIST, &[promise as u32 + 1]));
    });
}
