//! Vectors of 32-bit lanes, and the choice of an instruction set at run time.
//!
//! A [`Kernel`] is written once over [`Lanes`] and compiled once for each instruction set. All that
//! it calls with vectors must be `#[inline(always)]`, because only inlined code inherits the
//! instruction set. For the same reason kernels use plain loops, not closures, around vectors.

pub(crate) mod bands;
pub(crate) mod fields;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(not(all(target_family = "wasm", target_feature = "simd128")))]
mod portable;
#[cfg(all(target_family = "wasm", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};
use std::sync::LazyLock;

/// The number of lanes in the widest vector.
pub(crate) const MAX_LANES: usize = 16;

/// Memory for one vector of any width.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct LaneArray(pub [u32; MAX_LANES]);

/// A vector of `u32`. Operators work lane by lane, and arithmetic wraps.
pub trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const COUNT: usize;

    fn splat(value: u32) -> Self;

    /// Reads the first `COUNT` values.
    fn load(values: &[u32]) -> Self;

    /// Writes the first `COUNT` values.
    fn store(self, values: &mut [u32]);

    /// Bit n is set where lane n is zero.
    fn zero_lanes(self) -> u32;

    /// All bits in the lanes that are zero, and none in the others.
    fn zeros(self) -> Self;

    /// The less of each two, as signed numbers.
    fn min(self, other: Self) -> Self;

    /// The bits of the nearest `f32`, for values below 2^31.
    fn to_float(self) -> Self;

    /// Undoes [`to_float`](Self::to_float), and drops any fraction.
    fn to_whole(self) -> Self;

    /// Gives lane n the value of lane `n ^ distance`, for a power of two below `COUNT`.
    fn swap(self, distance: usize) -> Self;
}

/// Work that can run on vectors of any width, with the same result.
pub trait Kernel {
    type Output;

    fn run<V: Lanes>(self) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub enum Simd {
    /// Plain Rust. A WebAssembly module that is built with vectors takes those instead, and is spared its size.
    Portable,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
    #[cfg(target_arch = "x86_64")]
    X86(x86::Detected),
}

impl Simd {
    /// Every instruction set at hand, the widest last.
    pub fn available() -> Vec<Simd> {
        let sets = std::iter::once(Simd::Portable);
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        let sets = sets.chain([Simd::Neon]);
        #[cfg(target_arch = "x86_64")]
        let sets = sets.chain(x86::Detected::all().map(Simd::X86));
        sets.collect()
    }

    /// The widest instruction set, unless `NINEFOLD_SIMD` (`off` or `avx2`) asks for less.
    pub fn best() -> Simd {
        static BEST: LazyLock<Simd> = LazyLock::new(|| {
            let allowed = match std::env::var("NINEFOLD_SIMD").as_deref() {
                Ok("off") => 1,
                Ok("avx2") => 2,
                _ => usize::MAX,
            };
            Simd::available().into_iter().take(allowed).next_back().unwrap_or(Simd::Portable)
        });
        *BEST
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            #[cfg(not(all(target_family = "wasm", target_feature = "simd128")))]
            Simd::Portable => kernel.run::<portable::Portable>(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Simd::Neon => kernel.run::<neon::Neon>(),
            #[cfg(all(target_family = "wasm", target_feature = "simd128"))]
            Simd::Portable => kernel.run::<wasm::Simd128>(),
            #[cfg(target_arch = "x86_64")]
            Simd::X86(detected) => detected.run(kernel),
        }
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let position = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        position
    })
}
