//! The routine as LLVM's instructions.
//!
//! None has a fast-math flag, so a driver keeps to IEEE's rules, as with DXC's `-Gis`.

use smallvec::{SmallVec, smallvec};

use super::{Encoder, TypedRef};
use crate::backends::dxil::llvm::{
    BinaryCode, CastCode, CompareCode, LlvmComposite, LlvmConstant, LlvmType, LlvmVariable,
    UpdateCode, ValueRef,
};
use crate::backends::dxil::operations::{AtomicOp, DxilOp, Opcode};
use crate::backends::dxil::program::{ArrayHome, ArrayId, ScalarArray};
use crate::backends::dxil::resources::{CLASSES, RegisterClass, ResourceRange, ResourceShape};
use crate::backends::dxil::scalars::{Arithmetic, Cast, Predicate, Primitive};
use crate::backends::ssa::{BlockId, Operator, ValueId};

const WORKGROUP_SPACE: u32 = 3;

type CallArguments = SmallVec<[ValueRef; 18]>;

impl Encoder<'_> {
    pub(super) fn code(&mut self) {
        let (arrays, routine) = (&self.program.arrays, &self.program.routine);
        self.arrays =
            arrays.iter().map(|(id, it)| it.is_used.then(|| self.array(id, it))).collect();
        let mut incoming = Vec::new();
        for block in routine.blocks.ids() {
            for id in routine.instructions(block) {
                self.values[id.index()] = match routine[id].operator {
                    Operator::Phi => {
                        let ty = self.primitive(routine[id].ty);
                        let blocks = routine.predecessors(block).iter().map(|it| it.index() as u32);
                        let (phi, operands) = self.module.body.phi(ty, blocks);
                        incoming.extend(operands.zip(routine.operands(id)));
                        Some(phi)
                    }
                    Operator::Target(op) => self.operation(block, id, op),
                    _ => unreachable!("this is no instruction"),
                };
            }
        }
        for (operand, &value) in incoming {
            let value = self.value(value);
            self.module.body.set_phi_operand(operand, value);
        }
    }

    fn array(&mut self, id: ArrayId, array: &ScalarArray) -> TypedRef {
        let (element, align) = (self.primitive(array.element), array.element.bits() / 8);
        let ty = self.module.ty(LlvmType::Array(array.count, element));
        let constants = &mut self.module.constants;
        let (space, initializer) = match &array.home {
            ArrayHome::Invocation => {
                let one = self.word(1);
                return (ty, self.module.body.allocate(ty, one, align));
            }
            ArrayHome::Workgroup => (WORKGROUP_SPACE, constants.add(ty, LlvmConstant::Undefined)),
            // LLVM 3.7 has no packed form for halves.
            ArrayHome::Constant(bits) if array.element == Primitive::F16 => {
                let halves = bits.iter().map(|&it| constants.add(element, LlvmConstant::Float(it)));
                let halves = LlvmComposite::Aggregate(halves.collect());
                (0, constants.add_composite(ty, halves))
            }
            ArrayHome::Constant(bits) => {
                (0, constants.add_composite(ty, LlvmComposite::Data(bits.clone())))
            }
        };
        let is_constant = space == 0;
        // No entry point has a dot in its name.
        let name = format!("m.{}", id.index());
        (
            ty,
            self.module.variable(LlvmVariable { name, ty, space, align, is_constant, initializer }),
        )
    }

    /// Constants are declared as they are met.
    #[inline]
    fn value(&mut self, id: ValueId) -> ValueRef {
        self.values[id.index()].unwrap_or_else(|| self.add_constant(id))
    }

    fn add_constant(&mut self, id: ValueId) -> ValueRef {
        let routine = &self.program.routine;
        let constant = match routine.number(id) {
            Some(number) if number.ty.is_float() => LlvmConstant::Float(number.bits),
            Some(number) => LlvmConstant::Integer(number.signed()),
            None => {
                debug_assert_eq!(routine[id].operator, Operator::Undefined);
                LlvmConstant::Undefined
            }
        };
        let ty = self.primitive(routine[id].ty);
        *self.values[id.index()].insert(self.module.constants.add(ty, constant))
    }

    fn operands<const N: usize>(&mut self, id: ValueId) -> [ValueRef; N] {
        let operands = self.program.routine.operands(id);
        std::array::from_fn(|position| self.value(operands[position]))
    }

    fn operation(&mut self, block: BlockId, id: ValueId, op: DxilOp) -> Option<ValueRef> {
        let (program, routine) = (self.program, &self.program.routine);
        let (ty, operands) = (routine[id].ty, routine.operands(id));
        Some(match op {
            DxilOp::Arithmetic(op) => {
                let [left, mut right] = self.operands(id);
                // The validator refuses this even in code that never runs, where it needs no guard.
                if matches!(op, Arithmetic::UDiv | Arithmetic::SDiv)
                    && routine.number(operands[1]).is_some_and(|divisor| divisor.bits == 0)
                {
                    right = self.integer(ty, 1).1;
                }
                self.module.body.binary(binary_code(op), left, right)
            }
            DxilOp::Compare(predicate) => {
                let [left, right] = self.operands(id);
                self.module.body.compare(compare_code(predicate), left, right)
            }
            DxilOp::Cast(cast) => {
                let ([value], ty) = (self.operands(id), self.primitive(ty));
                self.module.body.cast(cast_code(cast), value, ty)
            }
            DxilOp::Select => {
                let [condition, chosen, other] = self.operands(id);
                self.module.body.select(condition, chosen, other)
            }
            DxilOp::Extract(index) => {
                let [results] = self.operands(id);
                self.module.body.extract(results, index.into())
            }
            DxilOp::Call(opcode, overload) => {
                let callee = self.callee((opcode, overload), ty, &|this, signature| {
                    operands.iter().for_each(|&it| signature.push(this.primitive(routine[it].ty)));
                });
                let mut arguments: CallArguments = smallvec![callee.opcode];
                operands.iter().for_each(|&operand| arguments.push(self.value(operand)));
                let returns = ty != Primitive::Void;
                let result = self.module.body.call(callee.function, &arguments, returns);
                if program.is_precise && ty.is_float() {
                    self.module.body.mark();
                }
                result
            }
            DxilOp::Handle { range, is_uniform } => {
                let [register] = self.operands(id);
                self.handle(&program.ranges[range], register, is_uniform)
            }
            DxilOp::Element(array) => {
                // The validator refuses a constant beyond the end, as it does a zero divisor.
                let last = u64::from(program.arrays[array].count - 1);
                let index = match routine.number(operands[0]) {
                    Some(index) if index.bits > last => self.word(last as u32).1,
                    _ => self.value(operands[0]),
                };
                let ((ty, array), (_, zero)) = (self.arrays[array.index()]?, self.word(0));
                self.module.body.element_pointer(ty, [array, zero, index])
            }
            DxilOp::Load => {
                let ([pointer], loaded) = (self.operands(id), self.primitive(ty));
                self.module.body.load(pointer, loaded, ty.bits() / 8)
            }
            DxilOp::Store => {
                let [pointer, value] = self.operands(id);
                self.module.body.store(pointer, value, routine[operands[1]].ty.bits() / 8);
                return None;
            }
            DxilOp::Atomic(op) => {
                let [pointer, value] = self.operands(id);
                self.module.body.atomic(update_code(op), pointer, value)
            }
            DxilOp::CompareExchange => {
                let operands = self.operands(id);
                self.module.body.compare_exchange(operands)
            }
            DxilOp::Return | DxilOp::Jump | DxilOp::Branch | DxilOp::Switch => {
                self.terminator(block, id);
                return None;
            }
        })
    }

    /// From model 6.6 on, the code itself says all that the metadata says about a resource.
    fn handle(&mut self, range: &ResourceRange, register: ValueRef, is_uniform: bool) -> ValueRef {
        use Primitive::{I1, I8, I32, Opaque};
        let class = CLASSES.iter().take_while(|&&class| class != range.class).count();
        let register = (self.primitive(I32), register);
        let (class, varies) =
            (self.integer(I8, class as i64), self.integer(I1, (!is_uniform).into()));
        if self.program.minor_version < 6 {
            let id = self.word(range.id.unwrap_or_default());
            return self.handle_from(Opcode::CreateHandle, &[class, id, register, varies]);
        }
        let [first, last, space] = [range.first, range.last(), range.space].map(|it| self.word(it));
        let binding = self.aggregate("dx.types.ResBind", &[first, last, space, class]);
        let bare = self.handle_from(Opcode::CreateHandleFromBinding, &[binding, register, varies]);
        let properties = properties(range).map(|word| self.word(word));
        let properties = self.aggregate("dx.types.ResourceProperties", &properties);
        let bare = (self.primitive(Opaque), bare);
        self.handle_from(Opcode::AnnotateHandle, &[bare, properties])
    }

    fn handle_from(&mut self, opcode: Opcode, arguments: &[TypedRef]) -> ValueRef {
        let callee = self.callee((opcode, Primitive::Void), Primitive::Opaque, &|_, signature| {
            arguments.iter().for_each(|&(ty, _)| signature.push(ty));
        });
        let mut values: CallArguments = smallvec![callee.opcode];
        arguments.iter().for_each(|&(_, value)| values.push(value));
        self.module.body.call(callee.function, &values, true)
    }

    fn aggregate(&mut self, name: &'static str, members: &[TypedRef]) -> TypedRef {
        let (types, values) = members.iter().copied().unzip();
        let ty = self.module.ty(LlvmType::Struct(name.into(), types));
        (ty, self.module.constants.add_composite(ty, LlvmComposite::Aggregate(values)))
    }

    fn terminator(&mut self, block: BlockId, id: ValueId) {
        let routine = &self.program.routine;
        let to = |position: usize| routine.successors(block)[position].index() as u32;
        match (routine[id].operator, routine.operands(id)) {
            (Operator::Target(DxilOp::Jump), _) => self.module.body.jump(to(0)),
            (Operator::Target(DxilOp::Branch), &[condition]) => {
                let condition = self.value(condition);
                self.module.body.branch(condition, to(0), to(1));
            }
            (Operator::Target(DxilOp::Switch), &[selector, ref cases @ ..]) => {
                let selector = (self.primitive(routine[selector].ty), self.value(selector));
                let cases = cases.iter().zip(1..);
                let cases: Vec<_> = cases.map(|(&value, at)| (self.value(value), to(at))).collect();
                self.module.body.switch(selector, to(0), cases);
            }
            _ => self.module.body.return_void(),
        }
    }
}

/// The two words of `dx.types.ResourceProperties`.
fn properties(range: &ResourceRange) -> [u32; 2] {
    const UNORDERED: u32 = 1 << 12;
    const COHERENT: u32 = 1 << 14;
    const COMPARES: u32 = 1 << 15;
    let is_unordered = range.class == RegisterClass::UnorderedAccess;
    let kind = range.shape.code()
        | (UNORDERED * u32::from(is_unordered))
        | (COHERENT * u32::from(range.is_coherent));
    match range.shape {
        ResourceShape::Texture { component, channels, .. } => {
            [kind, channels << 8 | component as u32]
        }
        ResourceShape::Words => [kind, 4],
        ResourceShape::Constants { size } => [kind, size],
        ResourceShape::Sampler { compares: true } => [kind | COMPARES, 0],
        ResourceShape::Sampler { compares: false }
        | ResourceShape::Bytes
        | ResourceShape::AccelerationStructure => [kind, 0],
    }
}

fn binary_code(op: Arithmetic) -> BinaryCode {
    match op {
        Arithmetic::Add | Arithmetic::FAdd => BinaryCode::Add,
        Arithmetic::Sub | Arithmetic::FSub => BinaryCode::Sub,
        Arithmetic::Mul | Arithmetic::FMul => BinaryCode::Mul,
        Arithmetic::SDiv | Arithmetic::FDiv => BinaryCode::SDiv,
        Arithmetic::UDiv => BinaryCode::UDiv,
        Arithmetic::URem => BinaryCode::URem,
        Arithmetic::SRem => BinaryCode::SRem,
        Arithmetic::Shl => BinaryCode::Shl,
        Arithmetic::LShr => BinaryCode::LShr,
        Arithmetic::AShr => BinaryCode::AShr,
        Arithmetic::And => BinaryCode::And,
        Arithmetic::Or => BinaryCode::Or,
        Arithmetic::Xor => BinaryCode::Xor,
    }
}

fn compare_code(predicate: Predicate) -> CompareCode {
    match predicate {
        Predicate::Eq => CompareCode::Eq,
        Predicate::Ne => CompareCode::Ne,
        Predicate::ULt => CompareCode::ULt,
        Predicate::ULe => CompareCode::ULe,
        Predicate::SLt => CompareCode::SLt,
        Predicate::SLe => CompareCode::SLe,
        Predicate::FEq => CompareCode::OrderedEq,
        Predicate::FNe => CompareCode::UnorderedNe,
        Predicate::FLt => CompareCode::OrderedLt,
        Predicate::FLe => CompareCode::OrderedLe,
    }
}

fn cast_code(cast: Cast) -> CastCode {
    match cast {
        Cast::Truncate => CastCode::Trunc,
        Cast::ZeroExtend => CastCode::ZExt,
        Cast::SignExtend => CastCode::SExt,
        Cast::FloatToUnsigned => CastCode::FpToUi,
        Cast::FloatToSigned => CastCode::FpToSi,
        Cast::UnsignedToFloat => CastCode::UiToFp,
        Cast::SignedToFloat => CastCode::SiToFp,
        Cast::NarrowFloat => CastCode::FpTrunc,
        Cast::WidenFloat => CastCode::FpExt,
        Cast::Bitcast => CastCode::Bitcast,
    }
}

fn update_code(op: AtomicOp) -> UpdateCode {
    match op {
        AtomicOp::Add => UpdateCode::Add,
        AtomicOp::And => UpdateCode::And,
        AtomicOp::Or => UpdateCode::Or,
        AtomicOp::Xor => UpdateCode::Xor,
        AtomicOp::SMin => UpdateCode::Min,
        AtomicOp::SMax => UpdateCode::Max,
        AtomicOp::UMin => UpdateCode::UMin,
        AtomicOp::UMax => UpdateCode::UMax,
        AtomicOp::Exchange => UpdateCode::Exchange,
    }
}
