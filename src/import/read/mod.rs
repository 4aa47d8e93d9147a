//! Translates SPIR-V's instructions into a tree of WGSL.
//!
//! Types and constants come first, in order. `usage` then traces what the code does to each variable,
//! which decides how that is declared. Last come the entry points, and whatever they call.

mod annotations;
mod body;
mod constants;
mod entry_point;
mod families;
mod interface;
mod layout;
mod module;
mod outline;
mod resources;
mod textures;
mod types;
mod usage;
mod variables;

use spirv::Op;

use self::body::Callees;
use self::layout::Layouts;
use self::module::ModuleReader;
pub use self::module::UniformLoads;
pub use self::outline::Outline;
use self::usage::MemoryUsage;
use super::SplitSampler;
use super::refusal::{Refusal, Result};
use super::wgsl::WgslProgram;
use crate::budget::Budget;
use crate::diagnostics::Severity;

pub struct Translation {
    pub program: WgslProgram,
    pub remarks: Vec<(Severity, Refusal)>,
    pub samplers: Vec<SplitSampler>,
    /// Whether a bolder choice of [`UniformLoads`] could make a difference.
    pub has_barrier: bool,
}

struct Reader<'a> {
    module: ModuleReader<'a>,
    program: WgslProgram,
    layouts: Layouts,
    budget: &'a Budget,
    /// What the host has to know of the translation.
    remarks: Vec<(Severity, Refusal)>,
    samplers: Vec<SplitSampler>,
}

pub fn translate<'a>(
    outline: &'a Outline<'a>,
    uniform_loads: UniformLoads,
    budget: &'a Budget,
) -> Result<Translation> {
    let mut reader = Reader {
        module: ModuleReader::new(outline, uniform_loads),
        program: WgslProgram::default(),
        layouts: Layouts::default(),
        budget,
        remarks: Vec::new(),
        samplers: Vec::new(),
    };
    reader.read()?;
    let Reader { module, program, remarks, samplers, .. } = reader;
    Ok(Translation { program, remarks, samplers, has_barrier: module.usage.has_barrier })
}

impl Reader<'_> {
    fn read(&mut self) -> Result<()> {
        let outline = self.module.outline;
        let names = self.name_entry_points()?;
        let fixed = constants::sizing_constants(outline);
        for instruction in &outline.declarations {
            let declared = match instruction.op {
                Op::Variable => self.note_variable(instruction),
                op if op.is_type() || op == Op::TypeForwardPointer => {
                    self.declare_type(instruction)
                }
                _ => self.declare_constant(instruction, &fixed),
            };
            declared.map_err(|refusal| refusal.at(instruction))?;
            self.budget.check()?;
        }
        self.module.find_narrow_values();
        self.module.usage = MemoryUsage::of(&self.module, self.budget)?;
        self.declare_variables()?;

        let mut callees = Callees::after(outline.entry_points.len());
        for (entry, name) in outline.entry_points.iter().zip(names) {
            let function = self.entry_point(entry, name, &mut callees);
            self.program
                .functions
                .push(function.map_err(|refusal| refusal.at(&entry.instruction))?);
        }
        while let Some(function) = callees.translate_next(&self.module, self.budget)? {
            self.program.functions.push(function);
        }

        if let Some(printf) = &outline.printf {
            let remark = Refusal::new("calls of `debugPrintfEXT` are left out, as WGSL has none");
            self.remarks.push((Severity::Warning, remark.at(printf)));
        }
        if self.module.usage.has_wide_barrier && self.module.usage.has_resource_atomics {
            let remark =
                "a barrier orders atomics for the whole device, but WGSL's only for a workgroup";
            self.remarks.push((Severity::Warning, Refusal::new(remark)));
        }
        Ok(())
    }

    fn inform(&mut self, message: std::fmt::Arguments<'_>) {
        self.remarks.push((Severity::Info, Refusal::new(message)));
    }
}
