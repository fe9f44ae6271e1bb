//! The instruction set that the sweep runs on.
//!
//! The kernel is plain loops over arrays. It is inlined into one function for each SIMD level, where
//! the compiler vectorises it.

#[derive(Clone, Copy, Debug)]
pub(crate) enum Backend {
    /// The kernel as compiled for the build's target.
    #[cfg_attr(all(feature = "simd", not(test)), expect(dead_code))]
    Portable,
    #[cfg(feature = "simd")]
    Simd(fearless_simd::Level),
}

impl Backend {
    /// The widest that the build and the CPU have.
    pub(crate) fn widest() -> Self {
        #[cfg(feature = "simd")]
        return Self::Simd(fearless_simd::Level::new());
        #[cfg(not(feature = "simd"))]
        return Self::Portable;
    }

    /// Runs `kernel`, which must be `#[inline(always)]` all the way down.
    #[inline(always)]
    pub(crate) fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        match self {
            #[cfg(feature = "simd")]
            Self::Simd(level) => fearless_simd::dispatch!(level, _ => kernel()),
            Self::Portable => kernel(),
        }
    }
}
