//! The memory of a subgroup matrix, reached one component at a time.
//!
//! The array may hold other numbers than the matrix does, of another size. A *cell* is one of its
//! scalars, and a component is a cell, a part of one, or two.

use crate::ast::ExprKind;
use crate::builtins::Builtin::{AtomicLoad, AtomicStore, InsertBits};
use crate::transform::toolkit::Term;
use crate::transform::{MatrixTransfer, Offset, array_and_index};
use crate::types::{MatrixComponent, Scalar, Type, TypeKind};

const HALVES: Type = Type::vector(2, Scalar::F16);

/// A component is given as two `u32` leaves: how many elements after the first its line starts, and
/// its position in that line.
pub struct MatrixMemory<'b> {
    /// The element that the matrix starts at.
    first: Term<'b>,
    component: MatrixComponent,
    cell: Type,
    element_bytes: u32,
}

impl<'b> MatrixMemory<'b> {
    pub fn of(transfer: MatrixTransfer<'b>) -> Self {
        let (first, component) = (transfer.first, transfer.shape.component);
        let cell = match first.b.types().kind(first.ty) {
            TypeKind::Atomic(word) => word,
            _ => first.ty.component(),
        };
        Self { first, component, cell, element_bytes: transfer.element_bytes() }
    }

    /// What a component is handled as. A byte is the lowest of a `u32`.
    pub fn value_type(&self) -> Type {
        if self.component.size() == 1 { Type::U32 } else { Type::of(self.component.scalar()) }
    }

    pub fn components_per_cell(&self) -> u32 {
        self.cell_bytes().div_ceil(self.component.size())
    }

    pub fn load(&self, at: [Term<'b>; 2]) -> Term<'b> {
        let (b, cell) = (self.first.b, |next| self.read(self.cell_of(at, next)));
        let bits = match self.components_per_cell() {
            _ if self.spans_two_cells() => b.construct(HALVES, &[cell(0), cell(1)]),
            1 => cell(0),
            _ => recast(cell(0), Type::U32) >> self.bit_of(at),
        };
        recast(bits, self.value_type())
    }

    /// `value` is a leaf. Nobody else may be storing to its cell.
    pub fn store(&self, at: [Term<'b>; 2], value: Term<'b>) {
        let (b, cell) = (value.b, self.cell_of(at, 0));
        if self.spans_two_cells() {
            let halves = value.bitcast(HALVES).pin("halves");
            self.write(cell, halves.part(0));
            return self.write(self.cell_of(at, 1), halves.part(1));
        }
        if self.components_per_cell() == 1 {
            return self.write(cell, recast(value, self.cell));
        }
        let [old, new] = [self.read(cell.copy()), value].map(|it| recast(it, Type::U32));
        let operands = [old, new, self.bit_of(at), b.u32(8 * self.component.size())];
        self.write(cell, recast(b.builtin(InsertBits, &operands, Type::U32), self.cell));
    }

    fn cell_bytes(&self) -> u32 {
        self.cell.bit_width() / 8
    }

    fn spans_two_cells(&self) -> bool {
        self.component.size() > self.cell_bytes()
    }

    /// Where a component starts within its cell.
    fn bit_of(&self, [_, position]: [Term<'b>; 2]) -> Term<'b> {
        position % self.components_per_cell() * (8 * self.component.size())
    }

    /// The place of a component's first cell, or of the one that is `next` cells on.
    fn cell_of(&self, [line, position]: [Term<'b>; 2], next: u32) -> Term<'b> {
        let (b, width) = (line.b, self.element_bytes / self.cell_bytes());
        let cells = Offset::zero(b).element(position, self.component.size());
        let cells = cells.plus(next * self.cell_bytes()).in_units(self.cell_bytes()).pin("cells");
        match width {
            1 => after(self.first, line + cells),
            _ => after(self.first, line + cells / width).index(cells % width),
        }
    }

    fn read(&self, cell: Term<'b>) -> Term<'b> {
        match cell.ty == self.cell {
            true => cell.load(),
            false => cell.b.builtin(AtomicLoad, &[cell.address()], self.cell).without_effects(),
        }
    }

    fn write(&self, cell: Term<'b>, value: Term<'b>) {
        match cell.ty == self.cell {
            true => cell.b.assign(cell, value),
            false => {
                cell.b.evaluate(cell.b.builtin(AtomicStore, &[cell.address(), value], Type::VOID))
            }
        }
    }
}

/// The bytes before the matrix, in its variable or its element of a binding array, and its stride.
pub fn distances(transfer: MatrixTransfer) -> [Term; 2] {
    let stride =
        Offset::zero(transfer.first.b).element(transfer.stride.copy(), transfer.element_bytes());
    [offset_of(transfer.first).bytes(), stride.bytes()]
}

fn offset_of(place: Term) -> Offset {
    let b = place.b;
    if let Some([array, index]) = array_and_index(place) {
        let stride = b.types().info(place.ty).stride();
        return offset_of(array).element(index.copy(), stride);
    }
    let ExprKind::Member(structure, member) = place.kind() else { return Offset::zero(b) };
    let structure = b.term(structure);
    let offset = b.types().members(structure.ty)[member as usize].offset;
    offset_of(structure).plus(offset)
}

/// The element that is `count` after `element`. It runs on from one inner array into the next.
fn after<'b>(element: Term<'b>, count: Term<'b>) -> Term<'b> {
    let [array, index] = array_and_index(element).expect("a matrix starts at an element");
    let index = index.copy().convert(Scalar::U32) + count;
    if array_and_index(array).is_none() {
        return array.copy().index(index);
    }
    let (index, length) = (index.pin("index"), element.b.types().part_count(array.ty));
    after(array, index / length).index(index % length)
}

/// The same bits as another type. An `f16` is the low half of a word.
fn recast(value: Term, ty: Type) -> Term {
    let half = Type::of(Scalar::F16);
    match (value.ty == half, ty == half) {
        (true, false) => value.b.construct(HALVES, &[value, value.b.zero(half)]).bitcast(ty),
        (false, true) => value.bitcast(HALVES).part(0),
        _ => value.bitcast(ty),
    }
}
