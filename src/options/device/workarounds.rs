//! The table of drivers' faults. `src/transform/workarounds/` has most of the remedies, and a pass
//! that holds another asks `Shader::works_around`.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::Vendor::*;
use super::set::set_of;
use super::{Adapter, Driver, Offer, Offers};
use crate::options::{Options, Target};

/// The ways in which an output reaches a driver, a bit for each.
type Routes = u8;

const VULKAN: Routes = 1;
const METAL: Routes = 1 << 1;
const OPENGL: Routes = 1 << 2;
const FXC: Routes = 1 << 3;
const DXC: Routes = 1 << 4;
const DXIL: Routes = 1 << 5;
const DIRECT3D: Routes = FXC | DXC | DXIL;
const EVERYWHERE: Routes = VULKAN | METAL | OPENGL | DIRECT3D;

struct WorkaroundRow {
    fault: &'static str,
    routes: Routes,
    /// Whether the remedy is nearly free, both to run and to compile.
    is_default: bool,
    affects: fn(&Adapter) -> bool,
    report: Option<&'static str>,
}

macro_rules! workarounds {
    ($(
        $name:ident: $fault:literal,
        $routes:expr, $default:ident, $affects:expr $(, $report:literal)?;
    )*) => {
        /// A fault of some drivers, which an output can be written to avoid.
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash,
            EnumString, IntoStaticStr, VariantArray, VariantNames,
        )]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Workaround {
            $(#[doc = $fault] $name,)*
        }

        const ROWS: &[WorkaroundRow] = &[$(WorkaroundRow {
            fault: $fault,
            routes: $routes,
            is_default: $default,
            affects: $affects,
            report: workarounds!(@report $($report)?),
        },)*];
    };
    (@report) => { None };
    (@report $report:literal) => { Some(concat!("https://", $report)) };
}

const ON: bool = true;
const OFF: bool = false;

// A row has the name and the fault; then where it shows, the default, the adapters and the report.
workarounds! {
    HandleArguments: "A texture or sampler that is passed to a function is lost, or crashes the compiler.",
        VULKAN, ON, |it| it.is_stock(Qualcomm) || it.is_stock(Arm) || it.is(Google),
        "crbug.com/387000529";
    MatrixArguments: "A matrix that is passed to a function by value is miscompiled.",
        VULKAN, ON, |it| it.is_stock(Qualcomm), "crbug.com/tint/2045";
    UniformComponents: "A load of one component of a vector in a uniform buffer is miscompiled.",
        VULKAN, ON, |it| it.is_stock(Qualcomm), "crbug.com/452350626";
    DepthComparison: "`textureSampleCompare` of a 2D texture or array is miscompiled.",
        VULKAN, OFF, |it| it.is_stock(Qualcomm), "crbug.com/469328925";
    CubeArrayComparison: "`textureSampleCompare` of a cube array fails to compile.",
        VULKAN, OFF, |it| it.is_stock(Qualcomm) && it.is_32_bit, "crbug.com/465179684";
    VectorClamps: "A NaN in one component of a `clamp` changes the others.",
        VULKAN, OFF, |it| it.is_stock(Qualcomm), "crbug.com/407109052";
    VaryingNames: "The debug names of inputs and outputs are taken to matter, and must not clash.",
        VULKAN, OFF, |it| it.is_stock(Qualcomm);
    BytePacking: "`pack4x8unorm`, `pack4x8snorm` and their inverses give wrong results.",
        VULKAN, OFF, |it| it.is_stock(Arm), "crbug.com/379551588";
    NativeWorkgroupInit: "Workgroup memory that the driver is asked to zero is not always zero.",
        VULKAN, OFF, |it| it.is(Arm) || it.is(Imagination), "crbug.com/tint/2101";
    FloatSigns: "The optimiser mishandles `abs` and negation of floats.",
        VULKAN, OFF, |it| it.is(Amd) && it.may_run(Driver::Mesa) && it.may_predate([25, 3, 0]),
        "crbug.com/448294721";
    HalfClamps: "`saturate` of a vector of `f16` from a uniform buffer gives wrong results.",
        VULKAN, ON, |it| it.is(Intel) && it.may_run(Driver::Mesa), "crbug.com/448873316";
    WorkgroupAtomicStores: "`atomicStore` to workgroup memory is miscompiled.",
        VULKAN, ON, |it| it.is_stock(Samsung), "crbug.com/487773864";
    UnsignedZeroTests: "A test of an unsigned integer for zero is optimised wrongly.",
        VULKAN, OFF, |it| it.is_stock(Samsung) && it.may_predate([25, 0, 0]), "crbug.com/543420711";
    TransposedProducts: "A product of two transposed matrices gets the wrong shape unless it is square.",
        VULKAN, ON, |it| it.may_run(Driver::Mesa);
    EarlyReturns: "Invocations that return early from a function do not meet the others after the call.",
        VULKAN, ON, |_| true;
    UnalignedMatrices: "A load or a store of a subgroup matrix is undefined unless it is aligned.",
        VULKAN, ON, |_| true;
    NestedSubgroupExtremes: "`subgroupMin` or `subgroupMax` of the result of either crashes the compiler.",
        VULKAN | METAL | DIRECT3D, ON, |it| it.is_stock(Amd), "crbug.com/508265321";
    HalfBroadcasts: "`subgroupBroadcast` of `f16` fails for some values.",
        VULKAN | METAL | DIRECT3D, ON, Adapter::may_be_intel_gen9, "crbug.com/391680973";
    MissingLanes: "A read of a missing or inactive lane of a subgroup gives poison.",
        EVERYWHERE, ON, |_| true, "crbug.com/513947572";
    LargeLayers: "The very largest layers of a sampled array are taken for layer 0.",
        EVERYWHERE, ON, |it| it.is(Mesa);

    WorkgroupLayout: "Stores to vectors, matrices and structures in workgroup memory land in the wrong place.",
        FXC | DXC, OFF, Adapter::may_be_intel_xe, "crbug.com/341991439";
    WorkgroupInitializers: "The initializer that DXC makes of some stores to workgroup memory is ignored.",
        DXC, ON, |_| true;
    PlanarReflections: "`reflect` of `vec2<f32>` gives wrong results.",
        FXC, ON, |it| it.is(Intel), "crbug.com/tint/1798";

    IntegerDivision: "The optimiser divides the result of an overflow wrongly.",
        METAL, ON, |it| it.is(Apple), "crbug.com/517225032";
    SwitchReturns: "A `return` in a `switch` can crash the compiler.",
        METAL, ON, |_| true, "crbug.com/508638064";
    PairUnpacking: "`unpack2x16snorm` and `unpack2x16unorm` give wrong results.",
        METAL, ON, |it| it.is(Apple) || it.is(Amd), "github.com/gfx-rs/wgpu/issues/8474";
    EmptyBitFields: "An empty bit field at offset 32 can hang the device.",
        METAL, ON, |_| true, "crbug.com/506180954";
    WritesAfterDiscard: "Writes that follow `discard` still happen.",
        METAL, ON, |_| true, "github.com/KhronosGroup/SPIRV-Cross/pull/2056";
    StaleTexels: "A read of a `read_write` texture passes a store by the same invocation.",
        METAL, ON, |_| true, "crbug.com/417296309";
    LargeTanh: "`tanh` gives NaN for large operands.",
        METAL, ON, |_| true, "github.com/apache/tvm/pull/16438";
    FloatClamps: "`clamp` of subnormal floats is inexact.",
        METAL, OFF, |it| it.is(Amd), "crbug.com/407109056";
    BoolComponentStores: "A store to a component of a vector of `bool` at a run-time index fails.",
        METAL, ON, |it| it.is(Intel), "crbug.com/540789158";

    ResultStructures: "The members of any structure are held in 16 bits.",
        OPENGL, ON, |it| it.is_stock(Qualcomm), "github.com/linebender/vello/pull/1604";
    WideExtremes: "Nested `min` and `max` of 64-bit integers crash the compiler.",
        OPENGL, ON, |it| it.may_run(Driver::Mesa);
}

set_of!(Workaround, Workarounds);

impl Workaround {
    fn row(self) -> &'static WorkaroundRow {
        &ROWS[self as usize]
    }

    /// Whether its remedy is exact, given what the host promises. No adapter implies any other.
    fn keeps_results(self, offers: Offers) -> bool {
        !matches!(self, Self::DepthComparison | Self::CubeArrayComparison)
            || offers.contains(Offer::LinearComparisons)
    }

    /// What goes wrong without it, in one sentence.
    pub fn fault(self) -> &'static str {
        self.row().fault
    }

    /// The address of a report of the fault, if there is one.
    pub fn report(self) -> Option<&'static str> {
        self.row().report
    }

    /// Whether it is on, for the targets that it concerns, when the host describes no adapter.
    pub fn is_default(self) -> bool {
        self.row().is_default
    }
}

impl Workarounds {
    /// The default ones, by the number of a route's bit.
    const DEFAULTS: [Self; Routes::BITS as usize] = {
        let (mut sets, mut index) = ([Self(0); _], 0);
        while index < ROWS.len() * sets.len() {
            let (row, route) = (index / sets.len(), index % sets.len());
            let applies = ROWS[row].is_default && ROWS[row].routes >> route & 1 != 0;
            sets[route].set(Self::VARIANTS[row], applies);
            index += 1;
        }
        sets
    };
}

impl Options {
    /// The workarounds that a translation to `target` gets.
    pub fn workarounds(&self, target: Target) -> Workarounds {
        let route = self.route(target);
        let concerns_target = |workaround: &Workaround| workaround.row().routes & route != 0;
        let concerning = Workarounds::all().iter().filter(concerns_target);
        let mut chosen = match (self.device.other_workarounds, self.device.known_adapter()) {
            (Some(is_on), _) => concerning.filter(|_| is_on).collect(),
            (None, Some(adapter)) => concerning
                .filter(|it| (it.row().affects)(&adapter) && it.keeps_results(self.device.offers))
                .collect(),
            (None, None) => Workarounds::DEFAULTS[route.trailing_zeros() as usize],
        };
        for (workaround, &is_on) in &self.device.workarounds {
            chosen.set(*workaround, is_on && concerns_target(workaround));
        }
        chosen
    }

    fn route(&self, target: Target) -> Routes {
        match target {
            #[cfg(feature = "spirv")]
            Target::Spirv | Target::SpirvAssembly => VULKAN,
            #[cfg(feature = "msl")]
            Target::Msl => METAL,
            #[cfg(feature = "glsl")]
            Target::Glsl => OPENGL,
            #[cfg(feature = "hlsl")]
            Target::Hlsl if self.hlsl.shader_model.is_for_fxc() => FXC,
            #[cfg(feature = "hlsl")]
            Target::Hlsl => DXC,
            #[cfg(feature = "dxil")]
            Target::Dxil | Target::DxilAssembly => DXIL,
        }
    }
}
