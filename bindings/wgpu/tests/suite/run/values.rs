//! The numbers of a run test, and the bytes that they stand for.

use half::f16;
use toml::Value;
use wgslc_wgpu::wgpu::{TextureFormat, VertexFormat};

/// Fills what a test's `data` leaves out, and is written `"_"`.
pub const UNTOUCHED: u32 = 0xDEAD_BEEF;

/// How one number is stored.
#[derive(Clone, Copy, Debug)]
pub enum Encoding {
    Integer { bytes: usize },
    Half,
    Float,
    Double,
}

impl Encoding {
    fn encode(self, float: f64, integer: i128) -> Number {
        let bytes = match self {
            Self::Integer { bytes } => integer.to_le_bytes()[..bytes].to_vec(),
            Self::Half => f16::from_f64(float).to_le_bytes().to_vec(),
            Self::Float => (float as f32).to_le_bytes().to_vec(),
            Self::Double => float.to_le_bytes().to_vec(),
        };
        Number { encoding: self, bytes }
    }

    pub fn of(self, value: f64) -> Number {
        self.encode(value, value as i128)
    }

    /// Each number of lists that nest at will.
    pub fn all(self, value: Option<&Value>) -> Vec<Number> {
        let convert = |value: &Value| match *value {
            Value::Integer(it) => self.encode(it as f64, it.into()),
            Value::Float(it) => self.of(it),
            _ => word(value),
        };
        leaves(value).into_iter().map(convert).collect()
    }

    /// The encoding of a format's channels, and how many a texel has. A packed one has one.
    pub fn of_format(format: TextureFormat) -> (Self, usize) {
        let (name, size) = (format!("{format:?}"), format.block_copy_size(None).unwrap() as usize);
        let channels = if name.contains("10") { 1 } else { format.components().into() };
        let encoding = match size / channels {
            2 if name.ends_with("Float") => Self::Half,
            4 if name.ends_with("Float") => Self::Float,
            bytes => Self::Integer { bytes },
        };
        (encoding, channels)
    }
}

#[derive(Clone, Debug)]
pub struct Number {
    encoding: Encoding,
    bytes: Vec<u8>,
}

impl Number {
    /// Floats compare as numbers, so the two zeros are equal.
    fn value(&self, bytes: &[u8]) -> (f64, u64) {
        match self.encoding {
            Encoding::Integer { .. } => {
                (0.0, bytes.iter().rfold(0, |sum, &it| sum << 8 | u64::from(it)))
            }
            Encoding::Half => (f16::from_le_bytes(bytes.try_into().unwrap()).into(), 0),
            Encoding::Float => (f32::from_le_bytes(bytes.try_into().unwrap()).into(), 0),
            Encoding::Double => (f64::from_le_bytes(bytes.try_into().unwrap()), 0),
        }
    }
}

fn leaves(value: Option<&Value>) -> Vec<&Value> {
    match value {
        Some(Value::Array(items)) => items.iter().flat_map(|it| leaves(Some(it))).collect(),
        _ => value.into_iter().collect(),
    }
}

/// The contents of a buffer, where each number's spelling gives its encoding.
pub fn words(value: Option<&Value>) -> Vec<Number> {
    leaves(value).into_iter().map(word).collect()
}

fn word(value: &Value) -> Number {
    let of_size = |bytes, value| Encoding::Integer { bytes }.encode(0.0, value);
    match value {
        Value::Integer(it) => of_size(4, (*it).into()),
        Value::Float(it) => Encoding::Float.of(*it),
        Value::String(text) if text == "_" => of_size(4, UNTOUCHED.into()),
        Value::String(text) => match split_suffix(text) {
            (number, "h") => Encoding::Half.of(number.parse().unwrap()),
            (number, "lf") => Encoding::Double.of(number.parse().unwrap()),
            (number, "s") => of_size(2, integer(number)),
            (number, _) => of_size(8, integer(number)),
        },
        other => panic!("`{other:?}` is no number"),
    }
}

fn split_suffix(text: &str) -> (&str, &str) {
    let split = |suffix| Some((text.strip_suffix(suffix)?, suffix));
    ["h", "lf", "li", "lu", "s"].into_iter().find_map(split).expect("a suffix")
}

fn integer(text: &str) -> i128 {
    let radix = if text.contains("0x") { 16 } else { 10 };
    i128::from_str_radix(&text.replace("0x", "").replace('_', ""), radix).unwrap()
}

/// The value of a pipeline constant, unless a double cannot hold it.
pub fn constant(value: &Value) -> Option<f64> {
    let exactly = |it: i128| (it as f64 as i128 == it).then_some(it as f64);
    match value {
        Value::Boolean(it) => Some((*it).into()),
        Value::Integer(it) => exactly((*it).into()),
        Value::Float(it) => Some(*it),
        _ => match split_suffix(value.as_str().unwrap()) {
            (number, "h" | "lf") => Some(number.parse().unwrap()),
            (number, _) => exactly(integer(number)),
        },
    }
}

pub fn to_bytes(numbers: &[Number]) -> Vec<u8> {
    numbers.iter().flat_map(|number| &number.bytes).copied().collect()
}

pub fn assert_equal(name: &str, mut actual: &[u8], expected: &[Number]) {
    assert_eq!(actual.len(), to_bytes(expected).len(), "the size of `{name}`");
    let mut wrong = Vec::new();
    for (index, number) in expected.iter().enumerate() {
        let bytes = actual.split_off(..number.bytes.len()).unwrap();
        let (got, wanted) = (number.value(bytes), number.value(&number.bytes));
        if got != wanted {
            wrong.push(format!("[{index}] is {got:?}, not {wanted:?}"));
        }
    }
    assert!(wrong.is_empty(), "`{name}`: {}", wrong[..wrong.len().min(8)].join("; "));
}

/// The format that WebGPU gives this name.
pub fn texture_format(name: &str) -> TextureFormat {
    use TextureFormat::*;
    #[rustfmt::skip]
    const ALL: [TextureFormat; 42] = [
        R8Unorm, R8Snorm, R8Uint, R8Sint, Rg8Unorm, Rg8Snorm, Rg8Uint, Rg8Sint,
        Rgba8Unorm, Rgba8Snorm, Rgba8Uint, Rgba8Sint, Bgra8Unorm,
        R16Unorm, R16Snorm, R16Uint, R16Sint, R16Float, Rg16Unorm, Rg16Snorm, Rg16Uint, Rg16Sint,
        Rg16Float, Rgba16Unorm, Rgba16Snorm, Rgba16Uint, Rgba16Sint, Rgba16Float,
        R32Uint, R32Sint, R32Float, Rg32Uint, Rg32Sint, Rg32Float, Rgba32Uint, Rgba32Sint,
        Rgba32Float, R64Uint, Rgb10a2Unorm, Rgb10a2Uint, Rg11b10Ufloat, Depth32Float,
    ];
    let is_named = |format: &TextureFormat| format!("{format:?}").eq_ignore_ascii_case(name);
    ALL.into_iter().find(is_named).unwrap_or_else(|| panic!("no format is called `{name}`"))
}

/// Run tests name a vertex format by the texel format that has its layout.
pub fn vertex_format(format: TextureFormat) -> VertexFormat {
    match format {
        TextureFormat::R32Float => VertexFormat::Float32,
        TextureFormat::R32Uint => VertexFormat::Uint32,
        TextureFormat::R32Sint => VertexFormat::Sint32,
        TextureFormat::Rg32Float => VertexFormat::Float32x2,
        TextureFormat::Rg32Uint => VertexFormat::Uint32x2,
        TextureFormat::Rg32Sint => VertexFormat::Sint32x2,
        TextureFormat::Rgba32Float => VertexFormat::Float32x4,
        TextureFormat::Rgba32Uint => VertexFormat::Uint32x4,
        TextureFormat::Rgba32Sint => VertexFormat::Sint32x4,
        TextureFormat::Rgba8Unorm => VertexFormat::Unorm8x4,
        TextureFormat::Rg16Sint => VertexFormat::Sint16x2,
        other => panic!("add the vertex format of `{other:?}`"),
    }
}
