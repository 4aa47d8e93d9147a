//! Function declarations. Every signature is resolved before any body, so bodies need no order.

use std::mem;

use smallvec::SmallVec;
use wgslc_syntax::tree::{self, DeclarationKind};

use super::attributes::AttributeName::{self, *};
use super::scope::Meaning;
use super::{Resolved, Resolver};
use crate::analysis::facts::Root;
use crate::ast::{
    AddressSpace, Arena, Contents, Exprs, Function, FunctionId, Io, Name, Span, Type,
};
use crate::base::Extension;
use crate::diagnostics::{Code, Problem};
use crate::limits;

const FUNCTION_ATTRIBUTES: &[AttributeName] =
    &[Vertex, Fragment, Compute, WorkgroupSize, SubgroupSize, MustUse, Diagnostic];
const IO_ATTRIBUTES: &[AttributeName] = &[Location, Builtin, Interpolate, Invariant];

/// What a caller needs to know. Each type fails alone, so that the body can still be checked.
pub(super) struct Signature {
    pub syntax: tree::Function,
    pub parameters: SmallVec<[Resolved<Type>; 4]>,
    pub result: Resolved<Type>,
    pub must_use: bool,
    pub is_entry_point: bool,
}

impl Resolver<'_> {
    pub(super) fn functions(&mut self) {
        let functions =
            self.tree.declarations.iter().filter_map(|declaration| match &declaration.kind {
                DeclarationKind::Function(function) => Some((declaration, function)),
                _ => None,
            });
        let functions = functions
            .enumerate()
            .map(|(index, function)| (FunctionId::from_index(index), function));
        self.bind_remaining_resources();
        // Only functions' uses are kept; what other declarations use is read off their types and initializers.
        self.facts = Default::default();
        for (id, (declaration, syntax)) in functions.clone() {
            self.function = Function::new(Name::Declared(syntax.name.span), Type::VOID);
            let signature = self.signature(id, syntax, declaration.attributes);
            self.signatures.push(signature);
            self.program.functions[id] = mem::take(&mut self.function);
            self.function_facts.push(mem::take(&mut self.facts));
        }
        self.locate_remaining_inputs();
        for (id, (declaration, syntax)) in functions {
            self.swap_function(id);
            // Constants, type names and parentheses usually take more nodes away than loads add.
            let written = declaration.exprs.len();
            let expected = written * 3 / 4 + (written / 2).min(32) + 4;
            self.function.exprs = Exprs {
                nodes: Arena::with_capacity(expected),
                lists: Arena::with_capacity(expected / 4),
            };
            self.facts.globals.reserve(expected / 16);
            self.with_filters(declaration.attributes, declaration.span, |this| {
                this.body(id, syntax)
            });
            self.function.exprs.nodes.shrink_to_fit();
            self.swap_function(id);
        }
    }

    fn swap_function(&mut self, id: FunctionId) {
        mem::swap(&mut self.function, &mut self.program.functions[id]);
        mem::swap(&mut self.facts, &mut self.function_facts[id.index()]);
    }

    fn signature(
        &mut self,
        id: FunctionId,
        syntax: &tree::Function,
        attributes: tree::Attributes,
    ) -> Signature {
        let attributes = self.attributes(attributes, FUNCTION_ATTRIBUTES, "a function");
        let stage = attributes.and_then(|attributes| self.stage(&attributes));
        // If the stage is in doubt, IO attributes are not an error as well.
        let takes_io = !matches!(stage, Ok(None));
        let mut verdict =
            self.enforce(limits::PARAMETERS.check(syntax.parameters.len(), syntax.name.span));

        let mut parameters = SmallVec::with_capacity(syntax.parameters.len());
        self.function.parameters.reserve_exact(syntax.parameters.len());
        self.function.locals =
            Arena::with_capacity(syntax.parameters.len() + syntax.local_count as usize);
        for field in &self.tree.fields[syntax.parameters] {
            let ty = self.parameter_type(field.ty);
            let io = ty.and_then(|ty| self.signature_io(field.attributes, takes_io, ty, field.ty));
            self.function.add_parameter(
                Name::Declared(field.name.span),
                ty.unwrap_or(Type::VOID),
                io.unwrap_or_default(),
            );
            parameters.push(ty);
            self.has_pointer_parameters |=
                ty.is_ok_and(|ty| self.program.types.as_pointer(ty).is_some());
            verdict = io.and(verdict);
        }
        let mut result = Ok(Type::VOID);
        if let Some((attributes, written)) = syntax.result {
            result = self
                .type_expr(written)
                .and_then(|ty| self.require_constructible(ty, written, "return").map(|()| ty));
            let io = result.and_then(|ty| self.signature_io(attributes, takes_io, ty, written));
            (self.function.result, self.function.result_io) =
                (result.unwrap_or(Type::VOID), io.unwrap_or_default());
            verdict = io.and(verdict);
        }

        let must_use = attributes.ok().and_then(|attributes| attributes.span(MustUse));
        if let Some(span) = must_use.filter(|_| syntax.result.is_none()) {
            self.error(
                Code::MisplacedAttribute,
                span,
                "`@must_use` needs a function that returns a value",
            );
        }
        if let (Ok(Some(stage)), Ok(attributes), Ok(())) = (stage, attributes, verdict) {
            self.entry_point(id, stage, syntax, &attributes).ok();
        }
        let must_use = must_use.is_some() && syntax.result.is_some();
        Signature {
            syntax: *syntax,
            parameters,
            result,
            must_use,
            is_entry_point: matches!(stage, Ok(Some(_))),
        }
    }

    fn parameter_type(&mut self, written: tree::ExprId) -> Resolved<Type> {
        let ty = self.type_expr(written)?;
        match self.program.types.as_pointer(ty).map(|pointer| pointer.space) {
            Some(AddressSpace::Function | AddressSpace::Private) => {}
            Some(_) => {
                self.require(Extension::UnrestrictedPointerParameters, self.span(written))?
            }
            None if ty.is_numeric() || self.program.types.info(ty).contents == Contents::HANDLE => {
            }
            None => self.require_constructible(ty, written, "pass")?,
        }
        Ok(ty)
    }

    fn signature_io(
        &mut self,
        attributes: tree::Attributes,
        takes_io: bool,
        ty: Type,
        written: tree::ExprId,
    ) -> Resolved<Io> {
        if attributes.is_empty() {
            return Ok(Io::default());
        }
        let attributes = match takes_io {
            true => self.attributes(attributes, IO_ATTRIBUTES, "a parameter or a result")?,
            false => self.attributes(
                attributes,
                &[],
                "a parameter or the result of a function that is not an entry point",
            )?,
        };
        self.io(&attributes, ty, written)
    }

    fn body(&mut self, id: FunctionId, syntax: &tree::Function) {
        self.current = Some(id);
        let scope = self.scopes.enter();
        for (position, field) in self.tree.fields[syntax.parameters].iter().enumerate() {
            let local = self.function.parameters[position].local;
            let meaning = self.signatures[id.index()].parameters[position].map(|ty| {
                Meaning::Local(
                    local,
                    self.program.types.as_pointer(ty).map(|_| Root::Parameter(local)),
                )
            });
            self.declare(field.name, meaning.unwrap_or(Meaning::Invalid), Some(field.ty));
        }
        let block = &self.tree.blocks[syntax.body];
        let (body, behavior) = self.in_braces(block, |this| this.statements(block.stmts));
        self.function.body = body;
        self.scopes.leave(scope);
        self.current = None;

        if let Some((_, written)) = syntax.result.filter(|_| behavior.completes()) {
            let closing_brace = Span::new(block.span.end - 1, block.span.end);
            let message = format!(
                "`{}` can reach its end without returning a value",
                self.text(syntax.name.span)
            );
            self.report(
                Problem::error(Code::MissingReturn, closing_brace, message)
                    .label(self.span(written), "it must return this type"),
            );
        }
    }
}
