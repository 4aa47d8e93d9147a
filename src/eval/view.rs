//! The rules on the offset and size of `bufferView` and `bufferArrayView`.

use super::Evaluator;
use super::check::{Checked, Known};
use super::fault::Fault;
use crate::base::Extension;
use crate::diagnostics::ErrorCode;
use crate::types::{AddressSpace, Count, Pointer, Type, TypeKind, Types, Value};

const BUFFER: usize = 0;
const OFFSET: usize = 1;
const SIZE: usize = 2;

/// How many bytes a type can cover: `fixed`, and then one or more elements `stride` apart.
struct Footprint {
    fixed: i64,
    /// Zero for a type without a runtime-sized array.
    stride: i64,
}

impl Footprint {
    fn of(types: &Types, ty: Type) -> Self {
        let (offset, tail) =
            types.members(ty).last().map_or((0, ty), |last| (last.offset, last.ty));
        match types.elements(tail) {
            Some((element, Count::Runtime)) => {
                Self { fixed: offset.into(), stride: types.info(element).stride().into() }
            }
            _ => Self { fixed: types.info(ty).size.into(), stride: 0 },
        }
    }

    fn minimum(&self) -> i64 {
        self.fixed + self.stride
    }
}

impl Evaluator<'_> {
    pub(super) fn check_view(&self, operands: &[Known], result: Type) -> Checked {
        let pointers =
            self.types.as_pointer(operands[BUFFER].ty).zip(self.types.as_pointer(result));
        let Some((buffer, view)) = pointers else { return Ok(()) };
        let integer = |index: usize| operands.get(index)?.value.map(Value::as_int);
        let (offset, size) = (integer(OFFSET), integer(SIZE));
        let footprint = Footprint::of(self.types, view.store);
        offset.map_or(Ok(()), |offset| self.check_view_offset(offset, view))?;
        size.map_or(Ok(()), |size| self.check_view_size(size, view.store, &footprint))?;

        let TypeKind::Buffer(Count::Fixed(capacity)) = self.types.kind(buffer.store) else {
            return Ok(());
        };
        // An operand that is not known counts as zero, but a size that is not known can be too
        // small for the type without making the shader invalid.
        let is_sized = operands.len() > SIZE;
        let length = if is_sized { size.unwrap_or(0) } else { footprint.minimum() };
        let start = offset.unwrap_or(0);
        let (blamed, needed) = match footprint.minimum() {
            minimum if minimum > capacity.into() => (BUFFER, minimum),
            _ => (if size.is_some() { SIZE } else { OFFSET }, start + length),
        };
        require(needed <= capacity.into(), blamed, || {
            let name = self.spell_type(view.store);
            format!("this view of `{name}` needs {needed} bytes, but the buffer has {capacity}")
        })
    }

    fn check_view_offset(&self, offset: i64, view: Pointer) -> Checked {
        let viewed = view.store;
        require(offset >= 0, OFFSET, || format!("the offset of a view cannot be {offset}"))?;
        let is_strict = view.space == AddressSpace::Uniform
            && !viewed.is_numeric()
            && !self.extensions.contains(Extension::UniformBufferStandardLayout);
        let align = i64::from(self.types.info(viewed).align.max(if is_strict { 16 } else { 1 }));
        require(offset % align == 0, OFFSET, || {
            let name = self.spell_type(viewed);
            format!("the offset {offset} is not a multiple of {align}, the alignment of `{name}`")
        })
    }

    fn check_view_size(&self, size: i64, viewed: Type, footprint: &Footprint) -> Checked {
        let &Footprint { fixed, stride } = footprint;
        let minimum = footprint.minimum();
        require(size >= minimum, SIZE, || {
            let name = self.spell_type(viewed);
            format!("a view of `{name}` needs a size of at least {minimum} bytes, not {size}")
        })?;
        require((size - fixed).checked_rem(stride).is_none_or(|rest| rest == 0), SIZE, || {
            let name = self.spell_type(viewed);
            let start = if fixed == 0 { String::new() } else { format!("{fixed} plus ") };
            format!(
                "the size of a view of `{name}` must be {start}a multiple of {stride}, not {size}"
            )
        })
    }
}

pub(super) fn require(holds: bool, operand: usize, message: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(Fault::at(operand, ErrorCode::InvalidArgument, message())) }
}
