//! Sorts a module's instructions by section, and its functions' by block.

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;
use spirv::{AddressingModel, ExecutionModel, Op, Word};

use super::annotations::Annotations;
use crate::import::binary::{Instruction, enumerant, text};
use crate::import::refusal::{Refusal, Result, damaged, lacks};

#[derive(Default)]
pub struct Outline<'a> {
    pub annotations: Annotations<'a>,
    /// The id of `GLSL.std.450`, each time that it is imported.
    pub standard_sets: HashSet<Word>,
    /// The names of all other sets of extended instructions.
    pub other_sets: HashMap<Word, String>,
    pub entry_points: Vec<SpirvEntryPoint<'a>>,
    pub has_vertex_stage: bool,
    /// The execution modes of each function.
    pub modes: HashMap<Word, Vec<Instruction<'a>>>,
    /// Types, constants and variables, in order.
    pub declarations: Vec<Instruction<'a>>,
    pub functions: HashMap<Word, SpirvFunction<'a>>,
    /// A call of `debugPrintfEXT`, which is left out with all else that has no semantics.
    pub printf: Option<Instruction<'a>>,
}

pub struct SpirvEntryPoint<'a> {
    pub instruction: Instruction<'a>,
    pub model: ExecutionModel,
    pub function: Word,
    pub name: String,
    pub interface: &'a [Word],
}

#[derive(Default)]
pub struct SpirvFunction<'a> {
    pub result: Word,
    /// Each is a type and an id.
    pub parameters: Vec<[Word; 2]>,
    /// By label. Each comes after those that dominate it.
    pub blocks: IndexMap<Word, SpirvBlock<'a>, RandomState>,
    /// For each edge from one block to another, the type, id and value of each phi.
    pub phis: HashMap<(Word, Word), Vec<[Word; 3]>>,
}

impl<'a> SpirvFunction<'a> {
    /// Those of all its blocks, without their phis, merges and terminators.
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction<'a>> {
        self.blocks.values().flat_map(|block| &block.instructions)
    }
}

pub struct SpirvBlock<'a> {
    pub instructions: Vec<Instruction<'a>>,
    pub merge: Option<Instruction<'a>>,
    pub terminator: Instruction<'a>,
}

impl<'a> Outline<'a> {
    pub fn of(module: &[Instruction<'a>]) -> Result<Self> {
        let mut outline = Self::default();
        let mut rest = module.iter().copied();
        while let Some(instruction) = rest.next() {
            outline.sort(instruction, &mut rest).map_err(|refusal| refusal.at(&instruction))?;
        }
        if outline.entry_points.is_empty() {
            return Err(Refusal::new("it has no entry point"));
        }
        Ok(outline)
    }

    fn sort(
        &mut self,
        instruction: Instruction<'a>,
        rest: &mut impl Iterator<Item = Instruction<'a>>,
    ) -> Result<()> {
        match instruction.op {
            _ if self.has_no_semantics(instruction) => {}
            // These only permit instructions, which are judged one by one.
            Op::Capability | Op::Extension => {}
            Op::ExtInstImport => {
                let ([id], name) = instruction.split()?;
                match text(name).0 {
                    name if name == "GLSL.std.450" => _ = self.standard_sets.insert(id),
                    name => _ = self.other_sets.insert(id, name.chars().take(64).collect()),
                }
            }
            Op::MemoryModel => {
                match enumerant(AddressingModel::from_u32, instruction.first::<1>()?[0])? {
                    AddressingModel::Logical | AddressingModel::PhysicalStorageBuffer64 => {}
                    model => return Err(lacks(format_args!("`{model:?}` addressing"))),
                }
            }
            Op::EntryPoint => {
                let ([model, function], rest) = instruction.split()?;
                let (model, (name, interface)) =
                    (enumerant(ExecutionModel::from_u32, model)?, text(rest));
                self.has_vertex_stage |= model == ExecutionModel::Vertex;
                self.entry_points.push(SpirvEntryPoint {
                    instruction,
                    model,
                    function,
                    name,
                    interface,
                });
            }
            Op::ExecutionMode | Op::ExecutionModeId => {
                self.modes.entry(instruction.first::<1>()?[0]).or_default().push(instruction);
            }
            Op::Name | Op::MemberName => self.annotations.name(instruction)?,
            op if op.is_annotation() => self.annotations.decorate(instruction)?,
            Op::Function => {
                let [result, id] = instruction.first()?;
                let function = self.function(result, rest)?;
                self.functions.insert(id, function);
            }
            _ => self.declarations.push(instruction),
        }
        Ok(())
    }

    fn has_no_semantics(&mut self, instruction: Instruction<'a>) -> bool {
        match (instruction.op, instruction.operands) {
            (Op::ExtInst | Op::ExtInstWithForwardRefsKHR, [_, _, set, ..]) => {
                let name = self.other_sets.get(set).map_or("", String::as_str);
                if name == "NonSemantic.DebugPrintf" {
                    self.printf.get_or_insert(instruction);
                }
                name.starts_with("NonSemantic.")
                    || matches!(name, "OpenCL.DebugInfo.100" | "DebugInfo")
            }
            (Op::Name | Op::MemberName, _) => false,
            (op, _) => op == Op::Nop || op.is_debug(),
        }
    }

    fn function(
        &mut self,
        result: Word,
        rest: &mut impl Iterator<Item = Instruction<'a>>,
    ) -> Result<SpirvFunction<'a>> {
        let mut function = SpirvFunction { result, ..SpirvFunction::default() };
        let (mut label, mut instructions, mut merge) = (None, Vec::new(), None);
        for instruction in rest {
            match (instruction.op, label) {
                _ if self.has_no_semantics(instruction) => {}
                (Op::FunctionEnd, None) => return Ok(function),
                (Op::FunctionParameter, None) => function.parameters.push(instruction.first()?),
                (Op::Label, None) => label = Some(instruction.first::<1>()?[0]),
                (Op::FunctionEnd | Op::Label, _) | (_, None) => {
                    return Err(damaged("a block has no start or no end").at(&instruction));
                }
                (Op::Phi, Some(to)) => {
                    let ([ty, id], pairs) = instruction.split()?;
                    for &[value, from] in pairs.as_chunks().0 {
                        function.phis.entry((from, to)).or_default().push([ty, id, value]);
                    }
                }
                (Op::SelectionMerge | Op::LoopMerge, _) => merge = Some(instruction),
                (op, Some(id)) if ends_block(op) => {
                    let (instructions, merge) = (std::mem::take(&mut instructions), merge.take());
                    function
                        .blocks
                        .insert(id, SpirvBlock { instructions, merge, terminator: instruction });
                    label = None;
                }
                _ => instructions.push(instruction),
            }
        }
        Err(Refusal::new("it is cut short: a function has no end"))
    }
}

fn ends_block(op: Op) -> bool {
    use Op::*;
    matches!(op, Branch | BranchConditional | Switch | Return | ReturnValue | Unreachable)
        || matches!(op, Kill | TerminateInvocation)
        || matches!(op, IgnoreIntersectionKHR | TerminateRayKHR | EmitMeshTasksEXT)
}
