//! The instruction set that the sweep runs on.

#[derive(Clone, Copy, Debug)]
pub(crate) enum Backend {
    /// Plain arrays, as compiled for the build's target.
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
}
