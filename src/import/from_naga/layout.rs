//! Keeps the layout of buffers. naga's WGSL drops offsets and strides, so that a `std140` block or
//! an explicit offset would be read from the wrong bytes.

use foldhash::HashMap;
use naga::proc::Layouter;
use naga::{AddressSpace, ArraySize, Handle, Module, StructMember, Type, TypeInner};

use super::{refusal, refusal_of};
use crate::diagnostics::Problem;

/// The attributes that put the members of a module's structures where its source had them.
pub struct Layout<'a> {
    module: &'a Module,
    natural: Layouter,
    /// The size in WGSL of each structure in a buffer.
    sizes: HashMap<Handle<Type>, u32>,
    /// The `@size` of each member that padding follows.
    member_sizes: HashMap<(Handle<Type>, usize), u32>,
}

impl<'a> Layout<'a> {
    pub fn of(module: &'a Module) -> Result<Self, Problem> {
        let mut natural = Layouter::default();
        natural.update(module.to_ctx()).map_err(|error| refusal_of(&error))?;
        let mut layout =
            Self { module, natural, sizes: HashMap::default(), member_sizes: HashMap::default() };
        for (_, global) in module.global_variables.iter() {
            use AddressSpace::{Immediate, Storage, Uniform};
            if matches!(global.space, Uniform | Storage { .. } | Immediate) {
                layout.place(global.ty)?;
            }
        }
        Ok(layout)
    }

    /// Returns the size of `ty` in WGSL.
    fn place(&mut self, ty: Handle<Type>) -> Result<u32, Problem> {
        match self.module.types[ty].inner {
            TypeInner::BindingArray { base, .. } => self.place(base),
            TypeInner::Array { base, size, stride } => {
                let element = self.place(base)?;
                let natural = self.natural[base].alignment.round_up(element);
                if natural != stride {
                    let message = format!(
                        "an array has a stride of {stride} bytes, but WGSL's would be {natural}"
                    );
                    return Err(refusal(message).help("use `std430`, or elements of `vec4`"));
                }
                let count = if let ArraySize::Constant(count) = size { count.get() } else { 1 };
                Ok(stride.saturating_mul(count))
            }
            TypeInner::Struct { .. } if let Some(&size) = self.sizes.get(&ty) => Ok(size),
            TypeInner::Struct { ref members, .. } => self.place_members(ty, members),
            _ => Ok(self.natural[ty].size),
        }
    }

    fn place_members(
        &mut self,
        ty: Handle<Type>,
        members: &[StructMember],
    ) -> Result<u32, Problem> {
        let (mut size, stride) = (0, self.widest_stride(ty));
        for (index, member) in members.iter().enumerate() {
            let end = member.offset.saturating_add(self.place(member.ty)?);
            let (next, alignment) = match members.get(index + 1) {
                Some(next) => (next.offset, self.natural[next.ty].alignment),
                None => {
                    let alignment = self.natural[ty].alignment;
                    size = alignment.round_up(end.max(stride));
                    (size, alignment)
                }
            };
            if next < end || !self.natural[member.ty].alignment.is_aligned(member.offset) {
                let name = member.name.as_deref().unwrap_or_default().escape_debug();
                return Err(refusal(format!(
                    "WGSL cannot fit member `{name}` at offset {}",
                    member.offset
                )));
            }
            if next != alignment.round_up(end) {
                self.member_sizes.insert((ty, index), next - member.offset);
            }
        }
        self.sizes.insert(ty, size);
        Ok(size)
    }

    /// A structure is padded to fill its place in an array.
    fn widest_stride(&self, element: Handle<Type>) -> u32 {
        let strides = self.module.types.iter().filter_map(|(_, ty)| match ty.inner {
            TypeInner::Array { base, stride, .. } if base == element => Some(stride),
            _ => None,
        });
        strides.max().unwrap_or(0)
    }

    /// `text` is naga's, which declares structures in the module's order, with a line a member.
    pub fn annotate(&self, text: &str) -> String {
        let predeclared = &self.module.special_types.predeclared_types;
        let mut lines = text.split_inclusive('\n');
        let mut annotated = String::with_capacity(text.len());
        for (handle, ty) in self.module.types.iter() {
            let TypeInner::Struct { members, .. } = &ty.inner else { continue };
            if predeclared.values().any(|&other| other == handle) {
                continue;
            }
            lines
                .by_ref()
                .inspect(|line| annotated += line)
                .find(|line| line.starts_with("struct "));
            if let Some(gap @ 1..) = members.first().map(|first| first.offset) {
                annotated += &format!("    @size({gap}) wgslc_padding: u32,\n");
            }
            for (index, line) in lines.by_ref().take(members.len()).enumerate() {
                match self.member_sizes.get(&(handle, index)) {
                    Some(size) => annotated += &format!("    @size({size}) {}", line.trim_start()),
                    None => annotated += line,
                }
            }
        }
        annotated.extend(lines);
        annotated
    }
}
