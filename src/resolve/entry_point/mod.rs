//! Entry points: their attributes, and their inputs and outputs.

mod locations;

use foldhash::{HashMap, HashMapExt};
use wgslc_syntax::tree::{self, Attribute};

use super::attributes::{AttributeName, Attributes};
use super::io::{builtin_rules, duplicate_io, fits_location};
use super::operand::Operand;
use super::{Resolved, Resolver};
use crate::analysis::extent;
use crate::ast::*;
use crate::base::Extension;
use crate::budget::Work;
use crate::diagnostics::{Code, Problem};

/// What must differ between two inputs or two outputs: the builtin, location and blend source.
type Address = (Option<BuiltinValue>, Option<u32>, Option<u8>);

/// The inputs or the outputs of one entry point.
struct Interface {
    stage: Stage,
    is_input: bool,
    seen: HashMap<Address, Span>,
}

impl Interface {
    fn new(stage: Stage, is_input: bool) -> Self {
        const USUAL_COUNT: usize = 12;
        Self { stage, is_input, seen: HashMap::with_capacity(USUAL_COUNT) }
    }

    fn noun(&self) -> String {
        format!(
            "{} of a {} shader",
            if self.is_input { "an input" } else { "an output" },
            self.stage.name()
        )
    }
}

impl Resolver<'_> {
    /// The stage that a function's attributes give it, if any.
    pub(super) fn stage(&mut self, attributes: &Attributes) -> Resolved<Option<Stage>> {
        use AttributeName::*;
        let stages =
            [(Vertex, Stage::Vertex), (Fragment, Stage::Fragment), (Compute, Stage::Compute)];
        let mut given =
            stages.into_iter().filter_map(|(name, stage)| Some((attributes.span(name)?, stage)));
        let first = given.next();
        if let (Some((first, _)), Some((second, _))) = (first, given.next()) {
            let problem = Problem::error(
                Code::DuplicateAttribute,
                first.max(second),
                "an entry point has only one stage",
            );
            return Err(self.report(problem.label(first.min(second), "its other stage")));
        }
        let stage = first.map(|(_, stage)| stage);
        for name in [WorkgroupSize, SubgroupSize] {
            if let Some(span) = attributes.span(name).filter(|_| stage != Some(Stage::Compute)) {
                return Err(self.misplaced(name, span, "a function without `@compute`"));
            }
        }
        Ok(stage)
    }

    /// Checks the entry point `id`, whose signature is in `self.function`.
    pub(super) fn entry_point(
        &mut self,
        id: FunctionId,
        stage: Stage,
        syntax: &tree::Function,
        attributes: &Attributes,
    ) -> Resolved<()> {
        let interface = self.check_inputs(stage, syntax).and(self.check_outputs(stage, syntax));
        let workgroup_size = match attributes.get(AttributeName::WorkgroupSize) {
            Some(attribute) => Some(self.workgroup_size(attribute)?),
            None if stage == Stage::Compute => {
                let problem = Problem::error(
                    Code::MissingAttribute,
                    syntax.name.span,
                    "a compute shader needs a `@workgroup_size`",
                );
                return Err(self.report(problem.help("for example `@compute @workgroup_size(64)`")));
            }
            None => None,
        };
        let subgroup_size = attributes
            .get(AttributeName::SubgroupSize)
            .map(|attribute| self.subgroup_size(attribute))
            .transpose()?;
        self.program.entry_points.push(EntryDeclaration {
            function: id,
            stage,
            workgroup_size,
            subgroup_size,
            uses: Uses::default(),
        });
        interface
    }

    fn workgroup_size(&mut self, attribute: &Attribute) -> Resolved<[Early; 3]> {
        let mut sizes = [Early::Constant(Value::u32(1)); 3];
        let mut operands: Vec<Operand> = Vec::with_capacity(sizes.len());
        for (size, &argument) in sizes.iter_mut().zip(self.arguments_of(attribute)) {
            *size = self.early("a workgroup size", |this| {
                this.integer(argument).inspect(|&operand| operands.push(operand))
            })?;
        }
        let common = self.common_type(Type::ABSTRACT_INT, &operands).map_err(|odd| {
            self.error(
                Code::TypeMismatch,
                self.span(odd.syntax),
                "workgroup sizes must be all `i32` or all `u32`",
            )
        })?;
        let common = self.concrete_type(common);
        for operand in operands {
            if let Some(value) = self.convert(operand, common)?.as_constant() {
                self.enforce(extent::workgroup_size(value, self.span(operand.syntax)))?;
            }
        }
        Ok(sizes)
    }

    fn subgroup_size(&mut self, attribute: &Attribute) -> Resolved<Early> {
        self.require(Extension::SubgroupSizeControl, attribute.span)?;
        let argument = self.arguments_of(attribute)[0];
        let size = self.early("a subgroup size", |this| this.concrete_integer(argument))?;
        if let Early::Constant(value) = size {
            self.enforce(extent::subgroup_size(value, self.span(argument)))?;
        }
        Ok(size)
    }

    fn check_inputs(&mut self, stage: Stage, syntax: &tree::Function) -> Resolved<()> {
        let mut inputs = Interface::new(stage, true);
        let mut verdict = Ok(());
        for (position, field) in self.tree.fields[syntax.parameters].iter().enumerate() {
            let Parameter { local, io } = self.function.parameters[position];
            verdict = self
                .check_io(&mut inputs, self.function.locals[local].ty, io, field.name.span)
                .and(verdict);
        }
        verdict
    }

    fn check_outputs(&mut self, stage: Stage, syntax: &tree::Function) -> Resolved<()> {
        let mut outputs = Interface::new(stage, false);
        if let Some((_, written)) = syntax.result {
            if stage == Stage::Compute {
                return Err(self.error(
                    Code::InvalidStageInterface,
                    self.span(written),
                    "a compute shader cannot return a value",
                ));
            }
            self.check_io(
                &mut outputs,
                self.function.result,
                self.function.result_io,
                self.span(written),
            )?;
        }
        if stage == Stage::Vertex
            && !outputs.seen.contains_key(&(Some(BuiltinValue::Position), None, None))
        {
            let problem = Problem::error(
                Code::InvalidStageInterface,
                syntax.name.span,
                "a vertex shader must return `@builtin(position)`",
            );
            return Err(self.report(problem.help(
                "write `-> @builtin(position) vec4f`, or return a structure with such a member",
            )));
        }
        Ok(())
    }

    /// Checks a parameter or a result: one input or output, or a structure of them.
    fn check_io(
        &mut self,
        interface: &mut Interface,
        ty: Type,
        io: Io,
        span: Span,
    ) -> Resolved<()> {
        let count = self.program.types.members(ty).len();
        if count == 0 {
            return self.enforce(self.check_io_item(interface, ty, io, span));
        }
        self.budget.spend(Work::Node, count, span);
        if self.budget.is_exhausted() {
            return Err(super::Reported);
        }
        let mut verdict = Ok(());
        for position in 0..count {
            let member = self.program.types.members(ty)[position];
            let item = self.check_io_item(
                interface,
                member.ty,
                member.io,
                member.name.span().unwrap_or(span),
            );
            let item = item.map_err(|problem| {
                problem.label(span, format!("used as {} here", interface.noun()))
            });
            verdict = self.enforce(item).and(verdict);
        }
        verdict
    }

    fn check_io_item(
        &self,
        interface: &mut Interface,
        ty: Type,
        io: Io,
        span: Span,
    ) -> Result<(), Problem> {
        let Interface { stage, is_input, .. } = *interface;
        let invalid = |message: String| Problem::error(Code::InvalidStageInterface, span, message);
        let is_interpolated =
            matches!((stage, is_input), (Stage::Vertex, false) | (Stage::Fragment, true));
        if let Some(builtin) = io.builtin {
            let rules = builtin_rules(builtin);
            if !(if is_input { rules.input_of } else { rules.output_of }).contains(&stage) {
                return Err(invalid(format!(
                    "`{}` is not {}",
                    builtin.into_str(),
                    interface.noun()
                )));
            }
        } else if !self.program.types.members(ty).is_empty() {
            return Err(invalid("structures of inputs and outputs cannot be nested".to_owned()));
        } else if io.location.is_none() {
            if (stage, is_input) == (Stage::Vertex, true) && self.may_choose_location(span) {
                return fits_location(ty)
                    .then_some(())
                    .ok_or_else(|| self.not_for_location(ty, None, span));
            }
            let needed = if stage == Stage::Compute {
                "a `@builtin`"
            } else {
                "a `@location` or a `@builtin`"
            };
            return Err(Problem::error(
                Code::MissingAttribute,
                span,
                format!("{} needs {needed}", interface.noun()),
            ));
        } else if stage == Stage::Compute {
            return Err(invalid(
                "a compute shader's inputs are builtins, and have no `@location`".to_owned(),
            ));
        } else if io.blend_src.is_some() && (stage != Stage::Fragment || is_input) {
            return Err(invalid(format!("{} cannot have a `@blend_src`", interface.noun())));
        } else if is_interpolated && ty.is_integer() && io.interpolation != Interpolation::Flat {
            return Err(invalid("an integer cannot be interpolated between stages".to_owned())
                .help("add `@interpolate(flat)`"));
        }
        let first = interface.seen.insert((io.builtin, io.location, io.blend_src), span);
        first.map_or(Ok(()), |first| Err(duplicate_io(io, span, first)))
    }
}
