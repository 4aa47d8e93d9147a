//! The names of types, and the declarators that they are part of.

use super::{Identifier, Printer};
use crate::types::{Count, Type};

/// By [`Type::index`], what a target calls each scalar, vector and matrix.
pub type NumericNames = [NumericName; Type::VOID.index()];

#[derive(Clone, Copy)]
pub struct NumericName {
    letters: [u8; 15],
    length: u8,
}

impl NumericName {
    /// The concatenation of `parts`.
    pub const fn of(mut parts: &[&str]) -> Self {
        let mut name = Self { letters: [0; _], length: 0 };
        while let [part, rest @ ..] = parts {
            let (_, room) = name.letters.split_at_mut(name.length as usize);
            room.split_at_mut(part.len()).0.copy_from_slice(part.as_bytes());
            name.length += part.len() as u8;
            parts = rest;
        }
        name
    }

    /// The `3` of a vector or the `4x2` of a matrix, and nothing for a scalar.
    pub const fn shape(ty: Type) -> &'static str {
        const SHAPES: [[&str; 4]; 4] = [
            ["", "2", "3", "4"],
            ["", "2x2", "2x3", "2x4"],
            ["", "3x2", "3x3", "3x4"],
            ["", "4x2", "4x3", "4x4"],
        ];
        SHAPES[ty.columns() as usize - 1][ty.width() as usize - 1]
    }
}

/// The [`NumericNames`] that a `const fn(Type, Scalar) -> NumericName` gives.
macro_rules! numeric_names {
    ($name_of:path) => {{
        use $crate::backends::text::NumericName;
        let (mut names, mut ty) = ([NumericName::of(&[]); _], Type::from_index(0));
        while let Some(scalar) = ty.scalar() {
            names[ty.index()] = $name_of(ty, scalar);
            ty = Type::from_index(ty.index() + 1);
        }
        names
    }};
}

pub(crate) use numeric_names;

impl Printer<'_> {
    pub fn ty(&mut self, ty: Type) {
        self.type_name(ty);
        self.array_counts(ty);
    }

    /// Writes the type and the name, and any array counts that follow the name.
    pub fn declare(&mut self, ty: Type, name: Identifier) {
        self.type_name(ty);
        self.out.push(b' ');
        self.name(name);
        self.array_counts(ty);
    }

    /// Writes `ty` without its [`Self::array_counts`].
    #[inline]
    pub fn type_name(&mut self, ty: Type) {
        match self.notation.numeric_names.get(ty.index()) {
            Some(name) => self.out.push_start_of(&name.letters, name.length.into()),
            None => self.dialect.type_name(self, ty),
        }
    }

    /// Writes the counts of `ty`, and of the arrays in it, if the target has them after a name.
    #[inline]
    pub fn array_counts(&mut self, ty: Type) {
        if !ty.is_numeric() && self.notation.has_c_arrays {
            self.c_array_counts(ty);
        }
    }

    fn c_array_counts(&mut self, mut ty: Type) {
        let types = &self.shader.types;
        while !ty.is_numeric()
            && let Some((element, count)) = types.elements(ty)
        {
            if !self.dialect.is_written_as_element(types, ty) {
                self.write("[");
                if let Count::Fixed(count) = count {
                    self.number(count);
                }
                self.write("]");
            }
            ty = element;
        }
    }
}
