//! The few operations on 32 lanes of 16 bits that the kernel needs, in SIMD and portably.

use std::array;
use std::ops::{BitAnd, BitOr, Not};

pub(super) const LANES: usize = 32;

/// A vector in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [u16; LANES]);

/// A vector in registers. A value is also the proof that the CPU can make more of its kind.
pub(super) trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    fn load(self, lanes: &Lanes) -> Self;
    fn splat(self, value: u16) -> Self;
    fn store(self) -> Lanes;
    fn is_zero(self) -> bool;
    /// All ones in the lanes that hold `value`, and 0 in the others.
    fn equals(self, value: u16) -> Self;
    /// Rotates the bits of each lane towards the high end.
    fn rotate(self, bits: u32) -> Self;
    /// Moves each lane to the one before it. The last becomes 0.
    fn slide_left(self) -> Self;
    /// Moves each lane to the one after it. The first becomes 0.
    fn slide_right(self) -> Self;
}

#[cfg(feature = "simd")]
mod simd {
    use fearless_simd::{prelude::*, u16x32};

    use super::{LANES, Lanes, Vector};

    impl<S: Simd> Vector for u16x32<S> {
        #[inline(always)]
        fn load(self, lanes: &Lanes) -> Self {
            Self::load_array_ref(self.simd, &lanes.0)
        }
        #[inline(always)]
        fn splat(self, value: u16) -> Self {
            self.simd.splat_u16x32(value)
        }
        #[inline(always)]
        fn store(self) -> Lanes {
            Lanes(self.to_array())
        }
        #[inline(always)]
        fn is_zero(self) -> bool {
            let (low, high) = self.split();
            (low | high).bitcast::<fearless_simd::u64x4<S>>().simd_eq(0).all_true()
        }
        #[inline(always)]
        fn equals(self, value: u16) -> Self {
            self.simd_eq(value).to_vector().bitcast()
        }
        #[inline(always)]
        fn rotate(self, bits: u32) -> Self {
            (self << bits) | (self >> (16 - bits))
        }
        #[inline(always)]
        fn slide_left(self) -> Self {
            self.slide::<1>(0)
        }
        #[inline(always)]
        fn slide_right(self) -> Self {
            Vector::splat(self, 0).slide::<{ LANES - 1 }>(self)
        }
    }
}

impl Vector for Lanes {
    fn load(self, lanes: &Lanes) -> Self {
        *lanes
    }
    fn splat(self, value: u16) -> Self {
        Self([value; LANES])
    }
    fn store(self) -> Lanes {
        self
    }
    fn is_zero(self) -> bool {
        self.0 == [0; LANES]
    }
    fn equals(self, value: u16) -> Self {
        Self(self.0.map(|lane| if lane == value { u16::MAX } else { 0 }))
    }
    fn rotate(self, bits: u32) -> Self {
        Self(self.0.map(|lane| lane.rotate_left(bits)))
    }
    fn slide_left(self) -> Self {
        Self(array::from_fn(|lane| self.0.get(lane + 1).copied().unwrap_or(0)))
    }
    fn slide_right(self) -> Self {
        Self(array::from_fn(|lane| lane.checked_sub(1).map_or(0, |before| self.0[before])))
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] & other.0[lane]))
    }
}

impl BitOr for Lanes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] | other.0[lane]))
    }
}

impl Not for Lanes {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}
