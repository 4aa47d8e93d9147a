//! The sections of a module, and the limits that it must keep.

use spirv::{AddressingModel, Capability, Decoration, MemoryModel, Op, Word};

use super::requirements::SpirvRequirements;
use crate::backends::Needs;
use crate::backends::spirv::binary::{MAX_ID, MAX_INSTRUCTION_WORDS, Section};
use crate::backends::spirv::environment::Environment;
use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem};
use crate::options::Device;

/// One of SPIR-V's universal limits.
#[derive(Clone, Copy)]
pub struct UniversalLimit {
    what: &'static str,
    most: usize,
}

impl UniversalLimit {
    pub const PARTS: Self =
        Self { what: "parts in a composite value", most: MAX_INSTRUCTION_WORDS - 3 };
    pub const MEMBERS: Self = Self { what: "members in a structure", most: 16_383 };
    pub const PARAMETERS: Self = Self { what: "parameters of a function", most: 255 };
    pub const CASES: Self = Self { what: "case selectors in a `switch`", most: 16_383 };
    pub const INDICES: Self = Self { what: "indices in one access", most: 255 };
    pub const NESTING: Self = Self { what: "levels of nested control flow", most: 1023 };
    pub const GLOBALS: Self = Self { what: "module-scope variables", most: 65_535 };
    pub const IDS: Self = Self { what: "ids", most: MAX_ID };
    pub const ENTRY_POINT: Self = Self {
        what: "words in an entry point's name and interface",
        most: MAX_INSTRUCTION_WORDS - 4,
    };
}

/// Names are only for debugging, so a longer one is cut short rather than refused.
const LONGEST_NAME: usize = 1024;

/// No tool is registered under this number.
const GENERATOR: Word = 0;

pub struct ModuleWriter {
    last_id: Word,
    pub requirements: SpirvRequirements,
    extended_instructions: Option<Word>,
    exceeded: Option<UniversalLimit>,
    /// The sets of extended instructions other than GLSL's.
    pub imports: Section,
    pub entry_points: Section,
    pub execution_modes: Section,
    /// The names and texts of source files, and the formats of `debugPrintf`.
    pub sources: Section,
    names: Section,
    annotations: Section,
    /// Types, constants and module-scope variables.
    pub declarations: Section,
    pub functions: Section,
}

impl ModuleWriter {
    /// A module with room for a typical shader of `expr_count` expressions.
    pub fn new(expr_count: usize) -> Self {
        Self {
            last_id: 0,
            requirements: SpirvRequirements::default(),
            extended_instructions: None,
            exceeded: None,
            imports: Section::default(),
            entry_points: Section::with_capacity(32),
            execution_modes: Section::with_capacity(8),
            sources: Section::default(),
            names: Section::with_capacity(96 + expr_count / 2),
            annotations: Section::with_capacity(128),
            declarations: Section::with_capacity(192 + expr_count / 2),
            functions: Section::with_capacity(64 + expr_count),
        }
    }

    #[inline]
    pub fn new_id(&mut self) -> Word {
        self.last_id += 1;
        self.last_id
    }

    pub fn last_id(&self) -> Word {
        self.last_id
    }

    /// How many words the sections that can grow faster than the source hold.
    pub fn length(&self) -> usize {
        let Self { entry_points, names, annotations, declarations, functions, .. } = self;
        [entry_points, names, annotations, declarations, functions]
            .map(|it| it.words().len())
            .iter()
            .sum()
    }

    /// Notes a capability that the statement or the declaration being printed needs.
    pub fn require(&mut self, capability: Capability) {
        self.requirements.add(capability, self.requirements.span);
    }

    pub fn require_at(&mut self, capability: Capability, span: Span) {
        self.requirements.add(capability, span);
    }

    /// The id of the GLSL.std.450 instruction set.
    pub fn extended_instructions(&mut self) -> Word {
        let id = self.extended_instructions.unwrap_or_else(|| self.new_id());
        *self.extended_instructions.insert(id)
    }

    pub fn name(&mut self, op: Op, target: &[Word], text: &str) {
        self.names.emit_text(op, target, &text[..text.floor_char_boundary(LONGEST_NAME)], &[]);
    }

    pub fn decorate(&mut self, id: Word, decoration: Decoration, arguments: &[Word]) {
        self.annotations.emit_list(Op::Decorate, [id, decoration as Word], arguments);
    }

    pub fn decorate_member(
        &mut self,
        [id, member]: [Word; 2],
        decoration: Decoration,
        arguments: &[Word],
    ) {
        self.annotations.emit_list(Op::MemberDecorate, [id, member, decoration as Word], arguments);
    }

    /// Whether `count` is within `limit`. If it is not, [`Self::check_limits`] will fail.
    #[inline]
    pub fn allows(&mut self, limit: UniversalLimit, count: usize) -> bool {
        if count > limit.most {
            self.exceeded.get_or_insert(limit);
        }
        count <= limit.most
    }

    /// Blames `span` for any limit that has been exceeded.
    pub fn check_limits(&mut self, span: Option<Span>) -> Result<(), Problem> {
        self.allows(UniversalLimit::IDS, self.last_id as usize);
        let Some(UniversalLimit { what, most }) = self.exceeded else { return Ok(()) };
        let message = format!("SPIR-V allows at most {most} {what}");
        Err(Problem::error(ErrorCode::UnsupportedByTarget, span, message))
    }

    pub fn finish(
        mut self,
        environment: Environment,
        device: &Device,
    ) -> Result<(Vec<Word>, Needs), Problem> {
        let (mut preamble, version) = (Section::with_capacity(32), environment.version);
        let mut memory_model = MemoryModel::GLSL450;
        if environment.has_vulkan_memory_model {
            memory_model = MemoryModel::Vulkan;
            self.require_at(Capability::VulkanMemoryModel, Span::default());
        }
        let needs = self.requirements.declare(&mut preamble, version, device)?;
        if let Some(id) = self.extended_instructions {
            preamble.emit_text(Op::ExtInstImport, &[id], "GLSL.std.450", &[]);
        }
        preamble.append(&mut self.imports);
        preamble.emit(Op::MemoryModel, [AddressingModel::Logical as Word, memory_model as Word]);

        let sections = [
            &[spirv::MAGIC_NUMBER, version.word(), GENERATOR, self.last_id + 1, 0],
            preamble.words(),
            self.entry_points.words(),
            self.execution_modes.words(),
            self.sources.words(),
            self.names.words(),
            self.annotations.words(),
            self.declarations.words(),
            self.functions.words(),
        ];
        Ok((sections.concat(), needs))
    }
}
