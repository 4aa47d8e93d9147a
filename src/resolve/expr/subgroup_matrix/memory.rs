//! Loads and stores of subgroup matrices.

use wgslc_syntax::tree;

use crate::ast::ExprKind;
use crate::base::{BinaryOp, Extension};
use crate::builtins::Builtin;
use crate::diagnostics::ErrorCode;
use crate::eval::Operation;
use crate::resolve::Resolved;
use crate::resolve::expr::ExprResolver;
use crate::resolve::expr::call::CallSite;
use crate::resolve::expr::operand::{Operand, OperandForm, OperandList};
use crate::types::{Access, AddressSpace, Scalar, SubgroupMatrix, Type, TypeKind, Value};

impl ExprResolver<'_> {
    /// `subgroupMatrixLoad<T, order>(array, offset, stride)` and
    /// `subgroupMatrixStore<order>(array, offset, matrix, stride)`. In Chromium's older form, the
    /// order is not in the template list, but is a `bool` before the stride.
    pub(super) fn array_access(
        &mut self,
        builtin: Builtin,
        site: CallSite,
        given: &[Operand],
    ) -> Resolved<Operand> {
        let is_load = builtin == Builtin::SubgroupMatrixLoad;
        let (template, named_types) = (&self.tree.expr_lists[site.template], usize::from(is_load));
        let is_older = template.len() == named_types
            && self.module.has(Extension::ChromiumExperimentalSubgroupMatrix);
        if !is_older && template.len() != named_types + 1 {
            let usage = if is_load { "<matrix_type, row_major>" } else { "<row_major>" };
            return Err(self.wrong_template(site.name, site.template, usage));
        }
        let at_stride = 3 - named_types;
        self.check_argument_count(site, at_stride + 1 + usize::from(is_older), given.len(), None)?;
        let mut operands = OperandList::from_slice(given);
        let order = match is_older {
            true => self.coerce(operands.remove(at_stride), Type::BOOL)?,
            false => self.major_order(template[named_types])?,
        };
        self.require_constant(order, "the choice between rows and columns")?;
        operands.push(order);

        let (matrix, result) = self.accessed_matrix(is_load.then(|| template[0]), given[2])?;
        let types = &self.module.program.types;
        let element = match types.as_pointer(given[0].ty()).map(|it| types.kind(it.store)) {
            Some(TypeKind::Array { element, .. }) => element,
            _ => Type::VOID,
        };
        let fault =
            self.memory_fault(given[0], element, matrix, is_load, "an array of numbers or vectors");
        let scalar = matrix.component.scalar();
        let older_fault = (is_older && element != Type::of(scalar))
            .then(|| format!("this form needs an array of `{}`", scalar.into_str()));
        if let Some(reason) = fault.or(older_fault) {
            return Err(self.no_matrix_overload(site, given, reason));
        }
        for position in [1, at_stride] {
            let count = self.require_integer(operands[position])?;
            operands[position] = self.concretize(count)?;
            // The older form counts components, of which bytes lie four to an element.
            if is_older && matrix.component.size() == 1 {
                operands[position] = self.quarter(operands[position])?;
            }
        }
        self.note_access_through(given[0], access(is_load), site.syntax);
        self.matrix_operation(builtin, &operands, result, site.syntax)
    }

    /// `coopLoad<T>(element, stride)` and `coopStore(matrix, element, stride)`. Without a stride,
    /// there is no gap between the columns or rows.
    pub(super) fn element_access(
        &mut self,
        builtin: Builtin,
        site: CallSite,
        given: &[Operand],
    ) -> Resolved<Operand> {
        let is_load = matches!(builtin, Builtin::CoopLoad | Builtin::CoopLoadT);
        let named = match is_load {
            true => {
                Some(self.template_arguments::<1>(site.name, site.template, "<matrix_type>")?[0])
            }
            false => self.no_template(site.name, site.template).map(|()| None)?,
        };
        let at_pointer = usize::from(!is_load);
        let count = given.len().clamp(at_pointer + 1, at_pointer + 2);
        self.check_argument_count(site, count, given.len(), None)?;
        let (matrix, result) = self.accessed_matrix(named, given[0])?;

        let pointer = given[at_pointer];
        let element = self.module.program.types.as_pointer(pointer.ty()).map(|it| it.store);
        let element = element.filter(|_| self.may_be_element(pointer)).unwrap_or(Type::VOID);
        let wanted = "a number or a vector that is an element of an array";
        if let Some(reason) = self.memory_fault(pointer, element, matrix, is_load, wanted) {
            return Err(self.no_matrix_overload(site, given, reason));
        }
        let mut operands = OperandList::from_slice(&given[..=at_pointer]);
        operands.push(match given.get(at_pointer + 1) {
            Some(&stride) => {
                self.require_integer(stride).and_then(|it| self.convert(it, Type::U32))?
            }
            None => {
                let (_, bytes) =
                    matrix.lines(matches!(builtin, Builtin::CoopLoad | Builtin::CoopStore));
                let stride = bytes.div_ceil(self.module.program.types.info(element).stride());
                Operand::constant(Value::u32(stride), site.syntax)
            }
        });
        self.note_access_through(pointer, access(is_load), site.syntax);
        self.matrix_operation(builtin, &operands, result, site.syntax)
    }

    /// What a `let` or a parameter points to is known only once it has been inlined.
    fn may_be_element(&self, pointer: Operand) -> bool {
        let exprs = &self.function.exprs;
        match pointer.form() {
            OperandForm::Runtime if let ExprKind::AddressOf(place) = exprs[pointer.node()].kind => {
                match exprs[place].kind {
                    ExprKind::Index(base, _) => !exprs[base].ty.is_numeric(),
                    kind => matches!(kind, ExprKind::Deref(_)),
                }
            }
            _ => true,
        }
    }

    /// The matrix that a load has `named`, or else that a store is given, and the call's type.
    fn accessed_matrix(
        &mut self,
        named: Option<tree::ExprId>,
        stored: Operand,
    ) -> Resolved<(SubgroupMatrix, Type)> {
        let Some(written) = named else {
            return Ok((self.matrix_operand(stored, None)?, Type::VOID));
        };
        let ty = self.type_expr(written)?;
        let matrix = self.module.program.types.as_subgroup_matrix(ty).ok_or_else(|| {
            let message = format!("{} is not a subgroup matrix", self.module.describe(ty, named));
            self.module.error(ErrorCode::InvalidTemplate, self.tree.span(written), message)
        })?;
        Ok((matrix, ty))
    }

    /// Why `matrix` cannot be among the `element`s that `pointer` leads to, which are to be `wanted`.
    fn memory_fault(
        &self,
        pointer: Operand,
        element: Type,
        matrix: SubgroupMatrix,
        is_load: bool,
        wanted: &str,
    ) -> Option<String> {
        let types = &self.module.program.types;
        let is_number = (element.is_integer() || element.is_float()) && !element.is_matrix();
        let Some(pointer) = types.as_pointer(pointer.ty()).filter(|_| is_number) else {
            return Some(format!("it needs a pointer to {wanted}"));
        };
        let reason = if !matches!(pointer.space, AddressSpace::Storage | AddressSpace::Workgroup) {
            "a matrix can only be in `storage` or `workgroup` memory"
        } else if !is_load && !pointer.access.writes() {
            "the buffer is read-only"
        } else if element.is_wide() || element.is_short_integer() {
            "the array's components must be `f32`, `f16`, `u32` or `i32`"
        } else if types.info(element).stride() < matrix.component.size() {
            "the array's elements are smaller than the matrix's components"
        } else {
            return None;
        };
        Some(reason.to_owned())
    }

    /// `col_major` or `row_major`, as whether it is the first.
    fn major_order(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let position = self.template_word(syntax, "a major order", &["row_major", "col_major"])?;
        Ok(Operand::constant(Value::bool(position == 1), syntax))
    }

    fn quarter(&mut self, count: Operand) -> Resolved<Operand> {
        let four = Value::int(count.ty().scalar().unwrap_or(Scalar::U32), 4);
        let operands = [count, Operand::constant(four, count.syntax())];
        self.operation(Operation::Binary(BinaryOp::Divide), &operands, count.ty(), count.syntax())
    }
}

fn access(is_load: bool) -> Access {
    if is_load { Access::Read } else { Access::Write }
}
