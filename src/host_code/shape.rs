//! Types as the host's languages can hold them: arrays of arrays, of a number or a structure.

use crate::reflect::{ConstantValue, Scalar, ShaderType};

#[derive(Clone, Debug)]
pub struct HostShape<'a> {
    pub leaf: HostLeaf<'a>,
    /// The counts of the arrays around it, outermost first. `None` is given at run time.
    pub arrays: Vec<Option<u32>>,
    /// 1 but in a matrix.
    pub columns: u32,
    /// 1 but in a vector or a matrix.
    pub rows: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HostLeaf<'a> {
    Number(Scalar),
    Struct(&'a str),
}

/// Whether a shape has the fourth component that pads each of several `vec3`s in a buffer.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    Stored,
    Tight,
}

impl<'a> HostShape<'a> {
    /// `None` for what is not plain data.
    pub fn of(mut ty: &'a ShaderType) -> Option<Self> {
        let mut arrays = Vec::new();
        let (leaf, columns, rows) = loop {
            match ty {
                ShaderType::Array { element, count, .. } => {
                    arrays.push(*count);
                    ty = element;
                }
                ShaderType::Atomic { element } => ty = element,
                ShaderType::Struct { name } => break (HostLeaf::Struct(name), 1, 1),
                &ShaderType::Scalar { scalar } => break (HostLeaf::Number(scalar), 1, 1),
                &ShaderType::Vector { scalar, width } => {
                    break (HostLeaf::Number(scalar), 1, width);
                }
                &ShaderType::Matrix { scalar, columns, rows, .. } => {
                    break (HostLeaf::Number(scalar), columns, rows);
                }
                _ => return None,
            }
        };
        Some(Self { leaf, arrays, columns, rows })
    }

    /// That of a constant. An abstract number takes 32 bits if every part of `value` fits in them.
    pub fn of_constant(ty: &'a ShaderType, value: &ConstantValue) -> Option<Self> {
        let shape = Self::of(ty)?;
        let leaf = match shape.leaf {
            HostLeaf::Number(Scalar::AbstractInt) if !is_narrow(value) => {
                HostLeaf::Number(Scalar::I64)
            }
            HostLeaf::Number(Scalar::AbstractFloat) if !is_narrow(value) => {
                HostLeaf::Number(Scalar::F64)
            }
            HostLeaf::Number(scalar) => HostLeaf::Number(scalar.concrete()),
            structure => structure,
        };
        Some(Self { leaf, ..shape })
    }

    pub fn is_runtime_sized(&self) -> bool {
        self.arrays.first() == Some(&None)
    }

    /// Whether the two spacings differ.
    pub fn is_padded(&self) -> bool {
        self.rows == 3 && (self.columns > 1 || !self.arrays.is_empty())
    }

    /// The length at each level, outermost first. `unknown` stands for one given at run time.
    pub fn lengths(&self, spacing: Spacing, unknown: u32) -> Vec<u32> {
        let rows = self.rows + u32::from(spacing == Spacing::Stored && self.is_padded());
        let arrays = self.arrays.iter().map(|count| count.unwrap_or(unknown));
        arrays.chain([self.columns, rows].into_iter().filter(|&length| length > 1)).collect()
    }
}

fn is_narrow(value: &ConstantValue) -> bool {
    match *value {
        ConstantValue::Bool(_) => true,
        ConstantValue::Integer(integer) => i32::try_from(integer).is_ok(),
        ConstantValue::Float(float) => float == 0.0 || (float as f32).is_normal(),
        ConstantValue::List(ref parts) => parts.iter().all(is_narrow),
    }
}

/// The shortest decimal that gives back a finite `float`, which all three languages read.
pub fn decimal(float: f64, scalar: Scalar) -> String {
    if scalar == Scalar::F64 { format!("{float:?}") } else { format!("{:?}", float as f32) }
}
