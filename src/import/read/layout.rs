//! Chooses the WGSL type in which memory holds a value, so that each byte stays in its place and
//! what is accessed atomically is an `atomic`.
//!
//! | the source has | memory holds |
//! |---|---|
//! | `float a[4]` in `std140` | `array<Padded_f32, 4>`, whose one member has `@size(16)` |
//! | a row-major `mat2x3` | its transpose, a `mat3x2f` |
//! | a `mat2` with columns 16 bytes apart | `array<Padded_vec2f, 2>` |
//! | a `vec3` at offset 4 | `array<f32, 3>` |
//! | an `int16_t`, whose value is a `u32` | a `u16` |
//! | an array in push constants | a structure with a member for each element |

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use foldhash::HashMap;
use spirv::{Decoration, Word};

use super::Reader;
use super::annotations::Decorated;
use super::types::Shape;
use super::usage::{MemoryPart, PartUses};
use crate::budget::Work;
use crate::import::refusal::{Refusal, Result, lacks};
use crate::import::wgsl::{Length, WgslMember, WgslType, numeric_type};
use crate::limits;
use crate::types::{AddressSpace, Scalar};

/// That of `vec4<f64>`.
const GREATEST_ALIGNMENT: u32 = 32;
/// No device has room for more elements in its push constants.
const MOST_SPELLED_OUT: u32 = 1024;

pub struct Stored {
    /// The type of the memory.
    pub ty: WgslType,
    /// The type of what is loaded from it.
    pub value: WgslType,
    pub form: StoredForm,
    alignment: u32,
    size: u32,
}

pub enum StoredForm {
    /// As the value itself.
    Plain,
    Atomic,
    /// As 16-bit integers. A vector has the form of its components too.
    Narrow(Option<Rc<Stored>>),
    /// As an array of its components, columns or elements, each perhaps in a structure of its own.
    Elements {
        element: Rc<Stored>,
        is_padded: bool,
    },
    Transposed(Rc<Stored>),
    /// As a structure: each member or element, with its index there.
    Members(Vec<(u32, Rc<Stored>)>),
}

impl Stored {
    pub fn is_plain(&self) -> bool {
        matches!(self.form, StoredForm::Plain)
    }

    fn stride(&self) -> u64 {
        u64::from(self.size).next_multiple_of(self.alignment.into())
    }
}

impl PartialEq for Stored {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Stored {}

impl Hash for Stored {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

/// What the place of a value asks of its type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Request {
    matrix_stride: Option<u32>,
    is_row_major: bool,
    /// The greatest that its offset has.
    alignment: u32,
    /// Its part of the variable, if there are atomics in that.
    atomics: Option<MemoryPart>,
    /// WGSL's immediate data holds no array.
    is_immediate: bool,
}

impl Request {
    const FREE: Self = Self {
        matrix_stride: None,
        is_row_major: false,
        alignment: GREATEST_ALIGNMENT,
        atomics: None,
        is_immediate: false,
    };

    /// For what starts at a multiple of `bytes` from here.
    fn at(self, bytes: Option<u32>) -> Self {
        Self { alignment: 1 << (self.alignment | bytes.unwrap_or(0)).trailing_zeros(), ..self }
    }
}

pub type Layouts = HashMap<(Word, Request), Result<Rc<Stored>>>;

/// The members of a structure in memory, and the place there of each of the source's.
struct Arrangement {
    members: Vec<WgslMember>,
    places: Vec<(u32, Rc<Stored>)>,
    alignment: u32,
    end: u64,
}

impl Arrangement {
    fn is_plain(&self) -> bool {
        (0..).zip(&self.places).all(|(index, (place, stored))| index == *place && stored.is_plain())
    }
}

impl Reader<'_> {
    pub(super) fn lay_out_variable(
        &mut self,
        variable: Word,
        ty: Word,
        space: AddressSpace,
    ) -> Result<Rc<Stored>> {
        let atomics = self.with_atomics(self.module.usage.root(variable));
        self.lay_out(
            ty,
            Request { atomics, is_immediate: space == AddressSpace::Immediate, ..Request::FREE },
        )
    }

    /// The members of a structure for which `@size` is enough, so that it serves for values too.
    pub(super) fn members_at_their_offsets(
        &mut self,
        id: Word,
        members: &[Word],
    ) -> Option<Vec<WgslMember>> {
        self.module.annotations().get(Decorated(id, Some(0)), Decoration::Offset)?;
        let arrangement = self.arrange(id, members, Request::FREE).ok()?;
        (arrangement.is_plain() && !members.is_empty()).then_some(arrangement.members)
    }

    fn with_atomics(&self, part: Option<MemoryPart>) -> Option<MemoryPart> {
        part.filter(|&part| self.module.usage.within(part).contains(PartUses::ATOMIC))
    }

    fn lay_out(&mut self, id: Word, request: Request) -> Result<Rc<Stored>> {
        if let Some(known) = self.layouts.get(&(id, request)) {
            return known.clone();
        }
        self.budget.spend(Work::Function, 1, None);
        self.budget.check()?;
        let stored = self.lay_out_anew(id, request);
        self.layouts.insert((id, request), stored.clone());
        stored
    }

    fn lay_out_anew(&mut self, id: Word, request: Request) -> Result<Rc<Stored>> {
        let (declared, value) =
            (Rc::clone(self.module.types.get(id)?), self.module.types.value(id)?);
        match declared.shape {
            Shape::Array { element, length } => {
                let stride = self.module.annotations().get(id, Decoration::ArrayStride);
                let element = self.fit(element, request.at(stride), stride)?;
                self.elements(value, element, length, stride, request)
            }
            Shape::Struct(ref members) if !members.is_empty() => {
                let arrangement = self.arrange(id, members, request)?;
                let is_plain = arrangement.is_plain();
                let Arrangement { members, places, alignment, end } = arrangement;
                let name = self.module.annotations().name_of(id).unwrap_or("Data");
                let ty = self.program.structs.intern(name, members);
                let form = if is_plain && ty == value {
                    StoredForm::Plain
                } else {
                    StoredForm::Members(places)
                };
                finish(ty, value, form, alignment, end.next_multiple_of(alignment.into()))
            }
            _ if declared.is_narrow => self.narrow(value, request),
            _ => self.numeric(value, request),
        }
    }

    /// Lowers the alignment until the padding at the end is no longer in the way.
    fn fit(&mut self, id: Word, mut request: Request, room: Option<u32>) -> Result<Rc<Stored>> {
        loop {
            let stored = self.lay_out(id, request)?;
            if room.is_none_or(|room| stored.size <= room) {
                return Ok(stored);
            }
            request.alignment = stored.alignment.min(request.alignment) / 2;
            if request.alignment < 2 || self.lay_out(id, request).is_err() {
                return Err(overlap());
            }
        }
    }

    fn narrow(&mut self, value: WgslType, request: Request) -> Result<Rc<Stored>> {
        let held =
            self.numeric(value.with_scalar(Scalar::U16), Request { atomics: None, ..request })?;
        let component = value.element().map(|it| self.narrow(it, request)).transpose()?;
        match component {
            Some(component) if !held.is_plain() => {
                let length = Length::Fixed(value.width());
                self.elements(value, component, length, None, request)
            }
            _ => {
                let form = StoredForm::Narrow(component);
                finish(held.ty.clone(), value, form, held.alignment, held.size.into())
            }
        }
    }

    fn numeric(&mut self, value: WgslType, request: Request) -> Result<Rc<Stored>> {
        match value {
            WgslType::Scalar(scalar) if scalar.size() > request.alignment => {
                Err(lacks(format_args!("`{}` at such an offset", scalar.into_str())))
            }
            WgslType::Scalar(scalar) => {
                let (ty, form) = match request.atomics {
                    Some(_) if scalar.is_integer() || scalar == Scalar::F32 => {
                        (WgslType::Atomic(scalar), StoredForm::Atomic)
                    }
                    _ => (value.clone(), StoredForm::Plain),
                };
                finish(ty, value, form, scalar.size(), scalar.size().into())
            }
            WgslType::Vector(width, scalar) => {
                let alignment = width.next_power_of_two() * scalar.size();
                if alignment <= request.alignment && request.atomics.is_none() {
                    return finish(
                        value.clone(),
                        value,
                        StoredForm::Plain,
                        alignment,
                        (width * scalar.size()).into(),
                    );
                }
                let component = self.numeric(WgslType::Scalar(scalar), request)?;
                self.elements(value, component, Length::Fixed(width), None, request)
            }
            WgslType::Matrix { .. } if request.is_row_major => {
                let rows =
                    self.numeric(value.transposed(), Request { is_row_major: false, ..request })?;
                let (ty, alignment, size) = (rows.ty.clone(), rows.alignment, rows.size);
                finish(ty, value, StoredForm::Transposed(rows), alignment, size.into())
            }
            WgslType::Matrix { columns, rows, scalar } => {
                let stride = request.matrix_stride;
                let column = self.numeric(WgslType::Vector(rows, scalar), request.at(stride))?;
                if column.is_plain() && stride.is_none_or(|it| column.stride() == u64::from(it)) {
                    let size = column.stride() * u64::from(columns);
                    return finish(value.clone(), value, StoredForm::Plain, column.alignment, size);
                }
                self.elements(value, column, Length::Fixed(columns), stride, request)
            }
            _ => Err(lacks("empty structures in buffers")),
        }
    }

    fn elements(
        &mut self,
        value: WgslType,
        element: Rc<Stored>,
        length: Length,
        stride: Option<u32>,
        request: Request,
    ) -> Result<Rc<Stored>> {
        let stride = stride.map_or(element.stride(), u64::from);
        if stride < element.stride() {
            return Err(overlap());
        }
        let is_padded = stride > element.stride();
        if request.is_immediate {
            return self.spelled_out(value, &element, stride, is_padded);
        }
        let held = if is_padded { self.padded(&element.ty, stride) } else { element.ty.clone() };
        let (ty, alignment) = (WgslType::Array(held.into(), length), element.alignment);
        let is_plain = ty == value && element.is_plain();
        let form =
            if is_plain { StoredForm::Plain } else { StoredForm::Elements { element, is_padded } };
        let count = if let Length::Fixed(count) = length { count } else { 1 };
        finish(ty, value, form, alignment, stride * u64::from(count))
    }

    fn spelled_out(
        &mut self,
        value: WgslType,
        element: &Rc<Stored>,
        stride: u64,
        is_padded: bool,
    ) -> Result<Rc<Stored>> {
        let count = value.count().filter(|&count| count <= MOST_SPELLED_OUT);
        let count = count.ok_or_else(|| lacks("such long arrays in push constants"))?;
        self.budget.spend(Work::Function, count as usize, None);
        let attributes = if is_padded { size_attribute(stride) } else { String::new() };
        let member = |index| WgslMember {
            attributes: attributes.clone(),
            ..WgslMember::new(format!("element_{index}"), element.ty.clone())
        };
        let ty = self.program.structs.intern("Elements", (0..count).map(member).collect());
        let form =
            StoredForm::Members((0..count).map(|index| (index, Rc::clone(element))).collect());
        finish(ty, value, form, element.alignment, stride * u64::from(count))
    }

    fn padded(&mut self, ty: &WgslType, size: u64) -> WgslType {
        let name = match ty {
            WgslType::Struct(structure) => structure.name.clone(),
            _ if ty.scalar().is_some() => numeric_type(ty),
            _ => "element".to_owned(),
        };
        let member =
            WgslMember { attributes: size_attribute(size), ..WgslMember::new("value", ty.clone()) };
        self.program.structs.intern(&format!("Padded_{name}"), vec![member])
    }

    fn arrange(&mut self, id: Word, types: &[Word], request: Request) -> Result<Arrangement> {
        self.budget.spend(Work::Function, types.len(), None);
        let annotations = self.module.annotations();
        let offset = |index| annotations.get(Decorated(id, Some(index)), Decoration::Offset);
        let mut order: Vec<_> = (0..types.len() as u32).collect();
        order.sort_by_key(|&index| offset(index));

        let (mut members, mut places) = (Vec::<WgslMember>::new(), Vec::new());
        let (mut alignment, mut start, mut end) = (1, 0, 0_u64);
        if let Some(gap @ 1..) = order.first().and_then(|&first| offset(first)) {
            let filler =
                if request.at(Some(gap)).alignment < 4 { Scalar::F16 } else { Scalar::U32 };
            members.push(WgslMember::new("wgslc_padding", WgslType::Scalar(filler)));
            (alignment, end) = (filler.size(), filler.size().into());
        }
        for (rank, &index) in order.iter().enumerate() {
            let target = Decorated(id, Some(index));
            let part = request.atomics.and_then(|whole| self.module.usage.member(whole, index));
            let asked = Request {
                matrix_stride: annotations.get(target, Decoration::MatrixStride),
                is_row_major: annotations.has(target, Decoration::RowMajor),
                atomics: self.with_atomics(part),
                ..request.at(offset(index))
            };
            let next = order.get(rank + 1).and_then(|&next| offset(next));
            let room = next.zip(offset(index)).map(|(next, own)| next - own);
            let stored = self.fit(types[index as usize], asked, room)?;

            let natural = end.next_multiple_of(stored.alignment.into());
            let wanted = offset(index).map_or(natural, u64::from);
            if let Some(previous) = members.last_mut().filter(|_| wanted != natural) {
                previous.attributes =
                    size_attribute(wanted.checked_sub(start).ok_or_else(overlap)?);
            }
            (start, end) = (wanted, wanted + u64::from(stored.size));
            alignment = alignment.max(stored.alignment);
            places.push((index, members.len() as u32, Rc::clone(&stored)));
            members.push(WgslMember::new(self.module.member_name(id, index), stored.ty.clone()));
        }
        places.sort_by_key(|&(index, ..)| index);
        let places = places.into_iter().map(|(_, place, stored)| (place, stored)).collect();
        Ok(Arrangement { members, places, alignment, end })
    }
}

fn finish(
    ty: WgslType,
    value: WgslType,
    form: StoredForm,
    alignment: u32,
    size: u64,
) -> Result<Rc<Stored>> {
    limits::TYPE_BYTES.check(size.try_into().unwrap_or(usize::MAX), None)?;
    Ok(Rc::new(Stored { ty, value, form, alignment, size: size as u32 }))
}

fn size_attribute(bytes: u64) -> String {
    format!("@size({bytes}) ")
}

fn overlap() -> Refusal {
    lacks("layout in which a value starts within the one before it, or within its padding")
}
