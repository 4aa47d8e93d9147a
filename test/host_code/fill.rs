//! Writes a filled `Scene`, and then each argument as an f16. `SCENE` is the path of the host code,
//! which may have arrays or glam's types.

use std::array::from_fn;
use std::cell::Cell;
use std::io::Write;

include!(env!("SCENE"));

/// A matrix of either kind.
trait FromColumns<const N: usize> {
    fn from_columns(columns: [[f32; N]; N]) -> Self;
}

impl<const N: usize> FromColumns<N> for [[f32; N]; N] {
    fn from_columns(columns: Self) -> Self {
        columns
    }
}

impl FromColumns<3> for glam::Mat3 {
    fn from_columns(columns: [[f32; 3]; 3]) -> Self {
        Self::from_cols_array_2d(&columns)
    }
}

impl FromColumns<4> for glam::Mat4 {
    fn from_columns(columns: [[f32; 4]; 4]) -> Self {
        Self::from_cols_array_2d(&columns)
    }
}

fn main() -> std::io::Result<()> {
    assert_eq!((constants::LIGHTS, constants::GRAVITY[1]), (2, -9.81));
    assert_eq!((constants::double, constants::HUGE), (Half(0x3e00), i64::MAX));
    assert_eq!((constants::SUN.basis[2][2], constants::SUN.cell[1]), (1.0, 6));
    assert_eq!((bindings::shadows::GROUP, bindings::nearest::BINDING), (1, 2));
    assert_eq!((overrides::gain::KEY, overrides::gain::ID, overrides::bias::KEY), ("7", 7, "bias"));
    assert_eq!(entry_points::read_back::WORKGROUP_SIZE, [1, 1, 1]);
    assert_eq!(entry_points::place::BUFFERS[0].array_stride, size_of::<Corner>() as u64);
    let log = Log::new([0.0; 4], 0).to_bytes(&[1.0; 5]);
    assert_eq!(
        bytemuck::pod_read_unaligned::<[f32; 6]>(&log[16..]),
        [0.0, 1.0, 1.0, 1.0, 1.0, 1.0]
    );

    let count = Cell::new(0);
    let next = || count.replace(count.get() + 1) + 1;
    let float = |_| next() as f32;
    let half = |_| Half::from_f32(float(0));
    let light = |_| {
        let (color, range) = (from_fn::<_, 3, _>(float).into(), float(0));
        let basis = FromColumns::<3>::from_columns(from_fn(|_| from_fn(float)));
        Light::new(color, range, basis, from_fn::<_, 2, _>(|_| next() as i32).into())
    };
    let scene = Scene::new(
        float(0),
        FromColumns::<4>::from_columns(from_fn(|_| from_fn(float))),
        from_fn(|_| from_fn(|_| from_fn::<_, 3, _>(|_| next()).into())),
        from_fn(light),
        Math::new(next(), float(0), from_fn(half), half(0), light(0)),
        from_fn(|_| from_fn(float)),
        float(0),
    );
    let particle =
        |_| Particle::new(from_fn::<_, 3, _>(float).into(), next(), from_fn(|_| from_fn(half)));
    let mut bytes = scene.to_bytes(&from_fn::<_, 2, _>(particle));
    for argument in std::env::args().skip(1) {
        bytes.extend(Half::from_f32(argument.parse().expect("a number")).0.to_le_bytes());
    }
    std::io::stdout().write_all(&bytes)
}
