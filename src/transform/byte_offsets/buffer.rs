//! Accesses to one buffer: where a place lies, and how a composite is taken apart.

use smallvec::SmallVec;

use super::view::{self, View};
use super::{Medium, Offset, words};
use crate::ast::{ExprId, ExprKind, ExprList, GlobalId};
use crate::transform::toolkit::{Builder, Term};
use crate::types::{Count, Scalar, Type, Types};

/// Longer arrays are copied by a loop.
const LONGEST_UNROLLED: u32 = 4;

/// A variable that is reached by offset.
#[derive(Clone, Copy)]
pub struct Buffer<'m> {
    pub global: GlobalId,
    /// In a binding array, which buffer: a `u32` leaf of the open function.
    pub element: Option<ExprId>,
    /// In a function that serves many buffers, its parameter that points to this one.
    pub passed: Option<ExprId>,
    pub medium: &'m dyn Medium,
    /// Whether to use such functions, where the medium allows.
    pub shares_helpers: bool,
}

impl Buffer<'_> {
    /// What the medium has declared.
    pub fn variable(self, b: &Builder) -> Term<'_> {
        if let Some(pointer) = self.passed {
            return b.term(pointer).deref();
        }
        let Some(element) = self.element else { return b.global(self.global) };
        let buffer = b.global(self.global).index(b.term(element));
        let is_wrapped = !b.types().members(buffer.ty).is_empty();
        if is_wrapped { buffer.part(0) } else { buffer }
    }

    /// Where a place in this buffer, or a pointer into it, starts.
    pub fn locate<'b>(self, term: Term<'b>) -> Offset<'b> {
        let b = term.b;
        match term.kind() {
            ExprKind::AddressOf(inner) | ExprKind::Deref(inner) => self.locate(b.term(inner)),
            ExprKind::Member(base, member) => {
                let base = b.term(base);
                let offset = part_offset(&b.types(), base.ty, member);
                self.locate(base).plus(offset)
            }
            ExprKind::Index(base, index) if !is_binding_array(b.term(base)) => {
                let stride = b.types().info(term.ty).stride();
                self.locate(b.term(base)).element(b.term(index), stride)
            }
            ExprKind::Swizzle(base, swizzle) => {
                let base = b.term(base);
                let offset = part_offset(&b.types(), base.ty, swizzle.lanes()[0].into());
                self.locate(base).plus(offset)
            }
            ExprKind::Builtin(_, args) => self.view(term, args).offset(),
            _ => Offset::zero(b),
        }
    }

    fn view<'b>(self, pointer: Term<'b>, args: ExprList) -> View<'b> {
        let [buffer] = pointer.b.operands(args);
        View::new(pointer.deref().ty, self.length(buffer), args)
    }

    /// How many bytes belong to a buffer, a view or a runtime-sized array, or to what a pointer
    /// to one points to.
    pub fn length<'b>(self, term: Term<'b>) -> Term<'b> {
        let b = term.b;
        let fixed_size = |ty| {
            let info = b.types().info(ty);
            info.has_fixed_size().then(|| b.u32(info.size))
        };
        match term.kind() {
            ExprKind::AddressOf(inner) | ExprKind::Deref(inner) => self.length(b.term(inner)),
            ExprKind::Member(base, member) => {
                let base = b.term(base);
                let offset = part_offset(&b.types(), base.ty, member);
                view::difference(self.length(base), b.u32(offset))
            }
            ExprKind::Convert(longer) => {
                let length = self.length(b.term(longer));
                fixed_size(term.deref().ty).map_or(length, |size| view::lesser(length, size))
            }
            ExprKind::Builtin(_, args) => self.view(term, args).size(),
            _ => fixed_size(term.ty).unwrap_or_else(|| self.medium.length(self.variable(b))),
        }
    }

    /// `arrayLength(pointer)`
    pub fn array_length<'b>(self, pointer: Term<'b>) -> Term<'b> {
        // A runtime-sized array is measured with one element.
        let array = pointer.deref().ty;
        let stride = pointer.b.types().info(array).size;
        view::quotient(self.length(pointer), pointer.b.u32(stride))
    }

    pub fn load<'b>(self, b: &'b Builder, offset: Offset<'b>, ty: Type) -> Term<'b> {
        if let Some(carrier) = carrier(ty) {
            return self.medium.load(self.variable(b), offset, carrier).bitcast(ty);
        }
        // Where a value starts within a row often decides which lanes it is read from.
        let has_rows = words::has_rows(&b.shader().globals[self.global]);
        let known = if has_rows { offset.alignment().min(words::ROW) } else { 1 };
        let align = b.types().info(ty).align.max(known);
        let call = self.call_helper("load", (offset, align), None, ty, |buffer, offset, _| {
            b.return_(buffer.load_parts(b, offset, ty));
        });
        call.without_effects()
    }

    fn load_parts<'b>(self, b: &'b Builder, offset: Offset<'b>, ty: Type) -> Term<'b> {
        if let Some((element, count, stride)) = long_array(b, ty) {
            let array = b.var("elements", ty, None);
            b.for_range(b.u32(0), b.u32(count), 1, |index| {
                let value = self.load(b, offset.element(index.copy(), stride), element);
                b.assign(array.index(index), value);
            });
            return array.load();
        }
        let parts = parts(b, ty).map(|(_, ty, start)| self.load(b, offset.plus(start), ty));
        b.construct(ty, &parts.collect::<Vec<_>>())
    }

    /// Writes the components of `value`, and none of the padding between them.
    pub fn store<'b>(self, offset: Offset<'b>, value: Term<'b>) {
        let (b, ty) = (value.b, value.ty);
        if let Some(carrier) = carrier(ty) {
            return self.medium.store(self.variable(b), offset, value.bitcast(carrier));
        }
        let start = (offset, b.types().info(ty).align);
        b.evaluate(self.call_helper(
            "store",
            start,
            Some(value),
            Type::VOID,
            |buffer, offset, value| {
                buffer.store_parts(offset, value[0]);
            },
        ));
    }

    fn store_parts<'b>(self, offset: Offset<'b>, value: Term<'b>) {
        let b = value.b;
        if let Some((_, count, stride)) = long_array(b, value.ty) {
            let array = b.var("elements", value.ty, Some(value));
            b.for_range(b.u32(0), b.u32(count), 1, |index| {
                self.store(offset.element(index.copy(), stride), array.index(index).load());
            });
            return;
        }
        for (index, _, start) in parts(b, value.ty) {
            self.store(offset.plus(start), value.part(index));
        }
    }

    /// Calls a function of this variable, for offsets that are multiples of `align`. The first
    /// time, `body` builds it from its own buffer, offset and value.
    fn call_helper<'b>(
        self,
        verb: &'static str,
        (offset, align): (Offset<'b>, u32),
        value: Option<Term<'b>>,
        result: Type,
        body: impl FnOnce(Self, Offset<'b>, &[Term<'b>]),
    ) -> Term<'b> {
        let may_share = self.shares_helpers && self.element.is_none();
        let shared = may_share.then(|| self.medium.as_argument(offset)).flatten();
        let bytes = shared.map_or_else(|| offset.into_bytes(), |(_, bytes)| bytes);
        let b = bytes.b;
        let which = match shared {
            Some(_) => ("buffer", Some(self.variable(b).address())),
            None => ("element", self.element.map(|element| b.term(element))),
        };
        let (parameters, args): (SmallVec<[_; 3]>, SmallVec<[_; 3]>) =
            [which, ("offset", Some(bytes)), ("value", value)]
                .into_iter()
                .filter_map(|(name, arg)| Some(((name, arg?.ty), arg?)))
                .unzip();
        let owner = if shared.is_some() { 0 } else { self.global.index() as u64 };
        let helper =
            b.helper(verb, owner << 32 | u64::from(align), &parameters, result, |values| {
                let buffer = match shared {
                    Some((medium, _)) => Self { passed: Some(values[0].id), medium, ..self },
                    None => {
                        b.name_after(self.global, verb);
                        Self { element: self.element.map(|_| values[0].id), ..self }
                    }
                };
                let first = usize::from(which.1.is_some());
                body(buffer, Offset::aligned(values[first], align), &values[first + 1..]);
            });
        b.call(helper, &args)
    }
}

/// The type in which a medium moves `ty` whole, if it can. A 64-bit scalar is a pair of words.
fn carrier(ty: Type) -> Option<Type> {
    match ty.is_wide() {
        true => ty.is_scalar().then_some(Type::vector(2, Scalar::U32)),
        false => (ty.is_scalar() || ty.is_vector()).then_some(ty),
    }
}

fn is_binding_array(term: Term) -> bool {
    !term.ty.is_numeric() && term.b.types().bound(term.ty).1.is_some()
}

/// Which element of a binding array a place or pointer is in.
pub fn element_of(mut term: Term) -> Option<Term> {
    let b = term.b;
    loop {
        term = b.term(match term.kind() {
            ExprKind::Index(base, index) if is_binding_array(b.term(base)) => {
                return Some(b.term(index));
            }
            ExprKind::AddressOf(inner) | ExprKind::Deref(inner) => inner,
            kind => kind.base()?,
        });
    }
}

/// The element type, count and stride of an array that is too long to unroll.
fn long_array(b: &Builder, ty: Type) -> Option<(Type, u32, u32)> {
    let types = b.types();
    match types.elements(ty)? {
        (element, Count::Fixed(count)) if count > LONGEST_UNROLLED => {
            Some((element, count, types.info(element).stride()))
        }
        _ => None,
    }
}

/// The index, type and offset of each member, element or column.
fn parts(b: &Builder, ty: Type) -> impl Iterator<Item = (u32, Type, u32)> {
    let count = b.types().part_count(ty);
    (0..count).map(move |index| {
        let types = b.types();
        (index, types.part(ty, index), part_offset(&types, ty, index))
    })
}

/// How many bytes come before a member, an element or a component.
pub fn part_offset(types: &Types, ty: Type, index: u32) -> u32 {
    match types.elements(ty) {
        Some((element, _)) => index * types.info(element).stride(),
        None => types.members(ty)[index as usize].offset,
    }
}
