//! The named metadata, which declares the entry point, its signatures and its resources.

use smallvec::{SmallVec, smallvec};

use super::{Encoder, TypedRef};
use crate::backends::dxil::flags::ShaderFlags;
use crate::backends::dxil::llvm::{LlvmComposite, LlvmConstant, LlvmType, MetadataRef, TypeRef};
use crate::backends::dxil::resources::{
    CLASSES, ComponentType, RegisterClass, ResourceRange, ResourceShape, UNBOUNDED,
};
use crate::backends::dxil::scalars::Primitive::{self, I1, I8, I32, I64};
use crate::backends::dxil::signature::{SignatureElement, component_count, dependencies};
use crate::types::Stage;

/// The validator whose rules the container follows. It decides the layout of some parts.
const VALIDATOR: [u32; 2] = [1, 8];

/// `None` is LLVM's `null`, which stands for an empty list.
type MetadataField = Option<MetadataRef>;

impl<'a> Encoder<'a> {
    pub(super) fn metadata(&mut self, (signature, function): TypedRef, flags: ShaderFlags) {
        let (program, minor) = (self.program, self.program.minor_version);
        let producer = self.text("wgslc");
        self.named("llvm.ident", &[producer]);
        let version = self.words([1, minor]);
        self.named("dx.version", &version);
        let validator = self.words(VALIDATOR);
        self.named("dx.valver", &validator);
        let (profile, [major, minor]) = (self.text(program.profile()), self.words([6, minor]));
        self.named("dx.shaderModel", &[profile, major, minor]);

        let classes = self.resources();
        let resources = self.list(&classes);
        if resources.is_some() {
            self.named("dx.resources", &classes);
        }
        if component_count(&program.inputs) + component_count(&program.outputs) > 0 {
            let dependencies = self.dependencies();
            self.named("dx.viewIdState", &[dependencies]);
        }
        let function = (self.pointer(signature), function);
        let [inputs, outputs] = [&program.inputs, &program.outputs].map(|it| self.signature(it));
        let entry_point = [
            self.wrap(function),
            self.text(program.name),
            self.list(&[inputs, outputs, None]),
            resources,
            self.properties(flags),
        ];
        self.named("dx.entryPoints", &entry_point);
        if program.is_precise {
            let yes = self.words([1]);
            self.module.metadata.mark = Some(("dx.precise", self.module.metadata.node(&yes)));
        }
    }

    /// Each follows its tag.
    fn properties(&mut self, flags: ShaderFlags) -> MetadataField {
        const FLAGS: u32 = 0;
        const THREADS: u32 = 4;
        const WAVE_SIZE: u32 = 11;
        const WAVE_SIZES: u32 = 23;
        let (program, mut properties) = (self.program, SmallVec::<[_; 6]>::new());
        if !flags.is_empty() {
            properties.extend([self.number(I32, FLAGS), self.number(I64, flags.bits() as i64)]);
        }
        if program.stage == Stage::Compute {
            properties.extend([self.number(I32, THREADS), self.word_list(program.workgroup_size)]);
        }
        properties.extend(match program.subgroup_size {
            None => return self.list(&properties),
            Some(size) if program.minor_version < 8 => {
                [self.number(I32, WAVE_SIZE), self.word_list([size])]
            }
            Some(size) => [self.number(I32, WAVE_SIZES), self.word_list([size, 0, 0])],
        });
        self.list(&properties)
    }

    fn signature(&mut self, signature: &[SignatureElement]) -> MetadataField {
        const USED: u32 = 3;
        let describe = |(id, element): (u32, &SignatureElement)| {
            let (row, column) = element.start.unwrap_or((u32::MAX, u32::MAX));
            let fields = [
                self.number(I32, id),
                self.text(element.semantic),
                self.number(I8, element.component as u8),
                self.number(I8, element.kind as u8),
                self.word_list([element.index]),
                self.number(I8, element.interpolation as u8),
                self.number(I32, 1),
                self.number(I8, element.width),
                self.number(I32, row as i32),
                self.number(I8, column as i8),
                (element.used != 0).then(|| self.word_list([USED, element.used])).flatten(),
            ];
            self.list(&fields)
        };
        let elements: SmallVec<[_; 16]> = (0..).zip(signature).map(describe).collect();
        self.list(&elements)
    }

    fn dependencies(&mut self) -> MetadataField {
        let (inputs, outputs) = (&self.program.inputs, &self.program.outputs);
        let counts = [component_count(inputs), component_count(outputs)];
        let table = counts.into_iter().chain(dependencies(self.program, counts[0]));
        let (words, word): (Vec<_>, _) = (table.map(u64::from).collect(), self.primitive(I32));
        let ty = self.module.ty(LlvmType::Array(words.len() as u32, word));
        let table = self.module.constants.add_composite(ty, LlvmComposite::Data(words));
        self.wrap((ty, table))
    }

    fn resources(&mut self) -> [MetadataField; 4] {
        let program = self.program;
        CLASSES.map(|class| {
            let ranges = program.used_ranges().filter(|range| range.class == class);
            let ranges: SmallVec<[_; 16]> = ranges.map(|range| self.range(range)).collect();
            self.list(&ranges)
        })
    }

    fn range(&mut self, range: &ResourceRange) -> MetadataField {
        let element = self.resource_type(range);
        let ty = match range.count {
            None => element,
            Some(UNBOUNDED) => self.module.ty(LlvmType::Array(0, element)),
            Some(count) => self.module.ty(LlvmType::Array(count, element)),
        };
        let pointer = self.pointer(ty);
        let symbol = (pointer, self.module.constants.add(pointer, LlvmConstant::Undefined));
        let id = self.number(I32, range.id.unwrap_or_default());
        let (symbol, name) = (self.wrap(symbol), self.text(""));
        let [space, first, count] =
            self.words([range.space, range.first, range.count.unwrap_or(1)]);
        let mut fields: SmallVec<[_; 11]> = smallvec![id, symbol, name, space, first, count];
        match range.shape {
            ResourceShape::Constants { size } => fields.push(self.number(I32, size)),
            ResourceShape::Sampler { compares } => fields.push(self.number(I32, compares)),
            // It has no counter, and is not ordered by the rasterizer.
            shape if range.class == RegisterClass::UnorderedAccess => {
                fields.push(self.number(I32, shape.code()));
                fields.extend([range.is_coherent, false, false].map(|it| self.number(I1, it)));
            }
            // It declares no number of samples.
            shape => fields.extend(self.words([shape.code(), 0])),
        }
        fields.push(self.range_properties(range));
        self.list(&fields)
    }

    fn range_properties(&mut self, range: &ResourceRange) -> MetadataField {
        const COMPONENT: u32 = 0;
        const STRIDE: u32 = 1;
        const WIDE_ATOMICS: u32 = 3;
        let mut properties = SmallVec::<[_; 4]>::new();
        match range.shape {
            ResourceShape::Texture { component, .. } => {
                properties.extend(self.words([COMPONENT, component as u32]));
            }
            ResourceShape::AccelerationStructure => {
                properties.extend(self.words([COMPONENT, ComponentType::I32 as u32]));
            }
            ResourceShape::Words => properties.extend(self.words([STRIDE, 4])),
            ResourceShape::Bytes
            | ResourceShape::Constants { .. }
            | ResourceShape::Sampler { .. } => {}
        }
        if range.has_wide_atomics {
            properties.extend(self.words([WIDE_ATOMICS, 1]));
        }
        self.list(&properties)
    }

    /// A structure named as in HLSL, whose first member tells readers what an element is.
    fn resource_type(&mut self, range: &ResourceRange) -> TypeRef {
        let is_unordered = range.class == RegisterClass::UnorderedAccess;
        let word = self.primitive(I32);
        let (name, member) = match range.shape {
            ResourceShape::Texture { kind, component, channels, is_wide } => {
                let (scalar, primitive) = match component {
                    _ if is_wide => ("unsigned long long", I64),
                    ComponentType::I32 => ("int", I32),
                    ComponentType::U32 => ("unsigned int", I32),
                    ComponentType::F32 | ComponentType::Snorm | ComponentType::Unorm => {
                        ("float", Primitive::F32)
                    }
                };
                let (mut texel, mut brackets) = (self.primitive(primitive), ["<", ">"]);
                if channels > 1 {
                    texel = self.module.ty(LlvmType::Vector(channels, texel));
                    brackets = ["<vector<", ", 4> >"];
                }
                let class = if is_unordered { "class.RW" } else { "class." };
                ([class, kind.into(), brackets[0], scalar, brackets[1]].concat().into(), texel)
            }
            ResourceShape::Bytes if is_unordered => ("struct.RWByteAddressBuffer".into(), word),
            ResourceShape::Bytes => ("struct.ByteAddressBuffer".into(), word),
            ResourceShape::AccelerationStructure => {
                ("struct.RaytracingAccelerationStructure".into(), word)
            }
            ResourceShape::Words => ("class.StructuredBuffer<unsigned int>".into(), word),
            ResourceShape::Constants { size } => (
                format!("constants.{size}").into(),
                self.module.ty(LlvmType::Array(size / 4, word)),
            ),
            ResourceShape::Sampler { compares: false } => ("struct.SamplerState".into(), word),
            ResourceShape::Sampler { compares: true } => {
                ("struct.SamplerComparisonState".into(), word)
            }
        };
        self.module.ty(LlvmType::Struct(name, smallvec![member]))
    }

    fn named(&mut self, name: &'a str, entries: &[MetadataField]) {
        let node = self.module.metadata.node(entries);
        self.module.metadata.name(name, node);
    }

    fn list(&mut self, entries: &[MetadataField]) -> MetadataField {
        entries.iter().any(Option::is_some).then(|| self.module.metadata.node(entries))
    }

    fn text(&mut self, text: &'a str) -> MetadataField {
        Some(self.module.metadata.text(text))
    }

    fn wrap(&mut self, (ty, value): TypedRef) -> MetadataField {
        Some(self.module.metadata.value(ty, value))
    }

    fn number(&mut self, ty: Primitive, value: impl Into<i64>) -> MetadataField {
        let constant = self.integer(ty, value.into());
        self.wrap(constant)
    }

    fn words<const N: usize>(&mut self, words: [u32; N]) -> [MetadataField; N] {
        words.map(|word| self.number(I32, word as i32))
    }

    fn word_list<const N: usize>(&mut self, words: [u32; N]) -> MetadataField {
        let words = self.words(words);
        self.list(&words)
    }
}
