//! Lays a module out as blocks, in the order that LLVM's own writer has them.

use super::code::encode_alignment;
use super::stream::{Bitstream, signed};
use super::{LlvmConstant, LlvmModule, LlvmType, Metadata, Promise, TypeRef, ValueRef};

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

/// The number that we give to the one kind of metadata that instructions have.
const MARK_KIND: u32 = 16;

impl LlvmModule<'_> {
    pub fn write(&self) -> Vec<u8> {
        const VERSION: u32 = 1;
        const HAS_RELATIVE_VALUES: u32 = 1;
        let mut stream = Bitstream::new(MAGIC, 2048 + self.body.size_hint());
        stream.block(block::MODULE, |stream| {
            stream.record(VERSION, &[HAS_RELATIVE_VALUES]);
            write_attributes(stream);
            stream.block(block::TYPES, |stream| self.write_types(stream));
            self.write_globals(stream);
            stream.block(block::CONSTANTS, |stream| self.write_constants(stream));
            stream.block(block::METADATA, |stream| self.write_metadata(stream));
            stream.block(block::SYMBOLS, |stream| self.write_symbols(stream));
            stream.block(block::FUNCTION, |stream| self.write_body(stream));
        });
        stream.finish()
    }

    fn number(&self, value: ValueRef) -> u32 {
        let functions = self.variables.len() as u32;
        let constants = functions + self.functions.len() as u32;
        match value {
            ValueRef::Variable(index) => index,
            ValueRef::Function(index) => functions + index,
            ValueRef::Constant(index) => constants + index,
            ValueRef::Result(index) => constants + self.constants.len() as u32 + index,
        }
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
                    stream.record(STRUCT_NAME, name.as_bytes());
                    (20, &[0], members)
                }
                LlvmType::Function(signature) => (21, &[0], signature),
            };
            stream.record_after(code, first, parts);
        }
    }

    fn write_globals(&self, stream: &mut Bitstream) {
        const TRIPLE: u32 = 2;
        const DATA_LAYOUT: u32 = 3;
        const VARIABLE: u32 = 7;
        const FUNCTION: u32 = 8;
        const NAMES_TYPE: u32 = 2;
        const EXTERNAL: u32 = 0;
        const INTERNAL: u32 = 3;
        stream.record(TRIPLE, self.triple.as_bytes());
        stream.record(DATA_LAYOUT, self.data_layout.as_bytes());
        for variable in &self.variables {
            let flags = variable.space << 2 | NAMES_TYPE | u32::from(variable.is_constant);
            let initializer = self.number(variable.initializer) + 1;
            let linkage = if variable.is_constant { INTERNAL } else { EXTERNAL };
            let (align, section) = (encode_alignment(variable.align), 0);
            stream.record(VARIABLE, &[variable.ty.0, flags, initializer, linkage, align, section]);
        }
        for function in &self.functions {
            let (convention, is_declaration) = (0, function.promise.is_some().into());
            let attributes = function.promise.map_or(0, |promise| promise as u32 + 1);
            let first = [function.ty.0, convention, is_declaration, EXTERNAL, attributes];
            // It has no alignment, section or any of the rest.
            stream.record_after(FUNCTION, &first, &[0_u32; 10]);
        }
    }

    fn write_constants(&self, stream: &mut Bitstream) {
        const SET_TYPE: u32 = 1;
        const NULL: u32 = 2;
        const UNDEFINED: u32 = 3;
        const INTEGER: u32 = 4;
        const FLOAT: u32 = 6;
        const AGGREGATE: u32 = 7;
        const DATA: u32 = 22;
        let mut current = None;
        for (ty, constant) in &self.constants {
            if current.replace(ty) != Some(ty) {
                stream.record(SET_TYPE, &[*ty]);
            }
            match constant {
                LlvmConstant::Null => stream.begin_record(NULL, 0),
                LlvmConstant::Undefined => stream.begin_record(UNDEFINED, 0),
                LlvmConstant::Integer(value) => stream.record(INTEGER, &[signed(*value)]),
                LlvmConstant::Float(bits) => stream.record(FLOAT, &[*bits]),
                LlvmConstant::Aggregate(parts) => {
                    stream.begin_record(AGGREGATE, parts.len());
                    parts.iter().for_each(|&part| stream.field(self.number(part).into()));
                }
                LlvmConstant::Data(elements) => stream.record(DATA, elements),
            }
        }
    }

    fn write_metadata(&self, stream: &mut Bitstream) {
        const TEXT: u32 = 1;
        const VALUE: u32 = 2;
        const NODE: u32 = 3;
        const NAME: u32 = 4;
        const KIND: u32 = 6;
        const NAMED_NODE: u32 = 10;
        for metadata in &self.metadata {
            match metadata {
                Metadata::Text(text) => stream.record(TEXT, text.as_bytes()),
                Metadata::Value(ty, value) => stream.record(VALUE, &[ty.0, self.number(*value)]),
                Metadata::Node(parts) => {
                    stream.begin_record(NODE, parts.len());
                    parts.iter().for_each(|it| stream.field(it.map_or(0, |it| it.0 + 1).into()));
                }
            }
        }
        for (name, node) in &self.named_metadata {
            stream.record(NAME, name.as_bytes());
            stream.record(NAMED_NODE, &[node.0]);
        }
        if let Some((kind, _)) = self.mark {
            stream.record_after(KIND, &[MARK_KIND], kind.as_bytes());
        }
    }

    fn write_symbols(&self, stream: &mut Bitstream) {
        const SYMBOL: u32 = 1;
        let variables = self.variables.iter().map(|variable| &variable.name);
        let names = variables.chain(self.functions.iter().map(|function| &function.name));
        for (value, name) in (0..).zip(names) {
            stream.record_after(SYMBOL, &[value], name.as_bytes());
        }
    }

    fn write_body(&self, stream: &mut Bitstream) {
        const ATTACHMENT: u32 = 11;
        self.body.write(stream, |value| self.number(value));
        if let Some((_, node)) = self.mark {
            stream.block(block::ATTACHMENTS, |stream| {
                for &instruction in &self.body.marked {
                    stream.record(ATTACHMENT, &[instruction, MARK_KIND, node.0]);
                }
            });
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
    let groups: [(_, &[u32]); _] = [
        (Promise::Nothing, &[]),
        (Promise::ReadsNothing, &[0, 20]),
        (Promise::OnlyReads, &[0, 21]),
        (Promise::NotDuplicated, &[0, 12]),
    ];
    stream.block(block::ATTRIBUTE_GROUPS, |stream| {
        for (promise, rest) in groups {
            stream.record_after(GROUP, &[promise as u32 + 1, OF_THE_FUNCTION, 0, NO_UNWIND], rest);
        }
    });
    stream.block(block::ATTRIBUTES, |stream| {
        groups.iter().for_each(|&(promise, _)| stream.record(LIST, &[promise as u32 + 1]));
    });
}

impl From<TypeRef> for u64 {
    fn from(ty: TypeRef) -> Self {
        ty.0.into()
    }
}
