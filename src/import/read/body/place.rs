//! What a pointer points to, and how to reach its parts where memory holds it in another form.

use std::rc::Rc;

use crate::import::read::layout::{Stored, StoredForm};
use crate::import::wgsl::{Kind, WgslExpr, WgslType};
use crate::types::{Access, AddressSpace, Scalar};

/// What a pointer points to. In the space `Input`, that is a value which never changes.
#[derive(Clone)]
pub struct Place {
    pub expr: WgslExpr,
    pub view: PlaceView,
    pub space: AddressSpace,
    pub access: Access,
}

/// How the value of a place follows from its expression.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum PlaceView {
    Plain,
    Stored(Rc<Stored>),
    /// A binding array of such buffers.
    Each(Rc<Stored>),
    /// A column of a row-major matrix: the expression indexes these rows with the column's number.
    Column(Rc<Stored>),
}

impl PlaceView {
    pub fn has_address(&self) -> bool {
        matches!(self, Self::Plain | Self::Stored(_))
    }
}

impl Place {
    pub fn plain(expr: WgslExpr, space: AddressSpace) -> Self {
        Self { expr, view: PlaceView::Plain, space, access: Access::ReadWrite }
    }

    pub fn stored(
        expr: WgslExpr,
        stored: &Rc<Stored>,
        space: AddressSpace,
        access: Access,
    ) -> Self {
        let view =
            if stored.is_plain() { PlaceView::Plain } else { PlaceView::Stored(Rc::clone(stored)) };
        Self { expr, view, space, access }
    }

    pub fn each_stored(
        expr: WgslExpr,
        stored: Rc<Stored>,
        space: AddressSpace,
        access: Access,
    ) -> Self {
        Self { expr, view: PlaceView::Each(stored), space, access }
    }

    /// Whether no callee can reach it but through a parameter.
    pub fn is_own(&self) -> bool {
        matches!(self.space, AddressSpace::Function | AddressSpace::Input)
    }

    pub fn is_atomic(&self) -> bool {
        matches!(self.expr.ty, WgslType::Atomic(_))
    }

    pub(super) fn is_narrow(&self) -> bool {
        self.expr.ty.scalar() == Some(Scalar::U16)
    }

    pub fn address(&self) -> WgslExpr {
        self.expr.clone().address(self.space, self.access)
    }

    pub fn value_type(&self) -> WgslType {
        match &self.view {
            PlaceView::Plain | PlaceView::Each(_) => self.expr.ty.clone(),
            PlaceView::Stored(stored) => stored.value.clone(),
            PlaceView::Column(rows) => rows.value.transposed().element().unwrap_or(WgslType::Void),
        }
    }

    fn with(&self, expr: WgslExpr, stored: &Rc<Stored>) -> Self {
        Self::stored(expr, stored, self.space, self.access)
    }

    pub(super) fn step(&self, index: WgslExpr) -> Option<Self> {
        let stored = match &self.view {
            PlaceView::Plain => {
                return Some(Self { expr: self.expr.index(index)?, ..self.clone() });
            }
            PlaceView::Each(stored) => return Some(self.with(self.expr.index(index)?, stored)),
            PlaceView::Column(rows) => {
                let [matrix, column] = &self.expr.operands[..] else { return None };
                return self.with(matrix.clone(), rows).step(index)?.step(column.clone());
            }
            PlaceView::Stored(stored) => stored,
        };
        match &stored.form {
            StoredForm::Plain | StoredForm::Atomic => None,
            StoredForm::Narrow(component) => {
                Some(self.with(self.expr.index(index)?, component.as_ref()?))
            }
            StoredForm::Elements { element, is_padded } => {
                let held = self.expr.index(index)?;
                Some(self.with(if *is_padded { held.part(0)? } else { held }, element))
            }
            StoredForm::Members(members) => {
                let (place, member) = members.get(usize::try_from(index.integer()?).ok()?)?;
                Some(self.with(self.expr.part(*place)?, member))
            }
            StoredForm::Transposed(rows) => {
                let expr = WgslExpr::new(Kind::Index, WgslType::Void, [self.expr.clone(), index]);
                Some(Self { expr, view: PlaceView::Column(Rc::clone(rows)), ..self.clone() })
            }
        }
    }

    /// Whether only a constant can select a part of it.
    pub(super) fn is_spelled_out(&self) -> bool {
        let (PlaceView::Stored(stored) | PlaceView::Column(stored)) = &self.view else {
            return false;
        };
        let stored = if let StoredForm::Transposed(rows) = &stored.form { rows } else { stored };
        matches!(stored.form, StoredForm::Members(_))
    }

    /// The place of the transpose, if memory holds that.
    pub(super) fn rows(&self) -> Option<Self> {
        let PlaceView::Stored(stored) = &self.view else { return None };
        if let StoredForm::Transposed(rows) = &stored.form {
            Some(self.with(self.expr.clone(), rows))
        } else {
            None
        }
    }
}
