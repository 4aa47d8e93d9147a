//! A program as text, for people to read. No tool reads it back.

use std::fmt::{self, Formatter};

use super::flags::ShaderFlags;
use super::program::{ArrayHome, DxilProgram};
use super::resources::{ResourceRange, ResourceShape, UNBOUNDED};
use super::scalars::Number;
use super::signature::{InterpolationMode, SignatureElement};
use crate::ast::Shader;
use crate::types::Stage;

pub fn listing(program: &DxilProgram, flags: ShaderFlags, shader: &Shader) -> String {
    let text = fmt::from_fn(|f| {
        heading(f, program, flags)?;
        signature(f, "input", &program.inputs)?;
        signature(f, "output", &program.outputs)?;
        for (id, range) in program.ranges.iter().filter(|(_, range)| range.id.is_some()) {
            match shader.strip_names {
                true => write!(f, "r{}: ", id.index()),
                false => write!(f, "r{} {}: ", id.index(), shader.names.text(range.name)),
            }?;
            resource(f, range)?;
        }
        arrays(f, program)?;
        write!(f, "\n{}", program.routine)
    });
    text.to_string()
}

fn heading(f: &mut Formatter, program: &DxilProgram, flags: ShaderFlags) -> fmt::Result {
    write!(f, "{}_6_{} {}", program.profile(), program.minor_version, program.name)?;
    if program.stage == Stage::Compute {
        write!(f, ", threads {:?}", program.workgroup_size)?;
    }
    if let Some(size) = program.subgroup_size {
        write!(f, ", wave size {size}")?;
    }
    if program.is_precise {
        write!(f, ", precise")?;
    }
    flags.iter_names().try_for_each(|(flag, _)| write!(f, ", {}", flag.to_lowercase()))?;
    writeln!(f)
}

fn signature(f: &mut Formatter, side: &str, elements: &[SignatureElement]) -> fmt::Result {
    for (id, element) in elements.iter().enumerate() {
        let SignatureElement { semantic, index, component, width, .. } = *element;
        write!(f, "{side} {id} {semantic}{index}: {}x{width}", <&str>::from(component))?;
        if let Some((row, column)) = element.start {
            write!(f, " at {row}.{}", &"xyzw"[column as usize..][..width as usize])?;
        }
        match element.interpolation {
            InterpolationMode::Undefined => writeln!(f)?,
            mode => writeln!(f, ", {}", <&str>::from(mode))?,
        }
    }
    Ok(())
}

fn resource(f: &mut Formatter, range: &ResourceRange) -> fmt::Result {
    match range.shape {
        ResourceShape::Texture { kind, component, channels, is_wide } => {
            let component = if is_wide { "u64" } else { component.into() };
            write!(f, "{kind:?} of {component}x{channels}")
        }
        ResourceShape::Bytes => write!(f, "raw buffer"),
        ResourceShape::AccelerationStructure => write!(f, "acceleration structure"),
        ResourceShape::Words => write!(f, "structured buffer"),
        ResourceShape::Constants { size } => write!(f, "{size} bytes of constants"),
        ResourceShape::Sampler { compares: false } => write!(f, "sampler"),
        ResourceShape::Sampler { compares: true } => write!(f, "comparison sampler"),
    }?;
    write!(f, " at {}{}", range.class.letter(), range.first)?;
    match range.count {
        None => Ok(()),
        Some(UNBOUNDED) => write!(f, " and on"),
        Some(_) => write!(f, " to {}", range.last()),
    }?;
    writeln!(f, ", space {}", range.space)
}

fn arrays(f: &mut Formatter, program: &DxilProgram) -> fmt::Result {
    for (id, array) in program.arrays.iter().filter(|(_, array)| array.is_used) {
        write!(f, "m{}: [{} x {}]", id.index(), array.count, array.element.into_str())?;
        match &array.home {
            ArrayHome::Invocation => {}
            ArrayHome::Workgroup => write!(f, " in the workgroup")?,
            ArrayHome::Constant(elements) => {
                write!(f, " =")?;
                (elements.iter())
                    .try_for_each(|&it| write!(f, " {}", Number::new(array.element, it)))?;
            }
        }
        writeln!(f)?;
    }
    Ok(())
}
