//! The instruction set that the sweep runs on.
//!
//! The kernel is plain loops over arrays. It is inlined into one function for each SIMD level,
//! where the compiler vectorises it, and the widest one that the CPU has is picked at run time.

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Backend {
    /// `None` is the portable path: the kernel as compiled for the build's target.
    #[cfg(feature = "simd")]
    level: Option<fearless_simd::Level>,
}

impl Backend {
    pub(crate) fn widest() -> Self {
        Self {
            #[cfg(feature = "simd")]
            level: Some(fearless_simd::Level::new()),
        }
    }

    /// Runs `kernel`, which must be `#[inline(always)]` all the way down.
    #[inline(always)]
    pub(crate) fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        #[cfg(feature = "simd")]
        if let Some(level) = self.level {
            return fearless_simd::dispatch!(level, _ => kernel());
        }
        kernel()
    }

    /// The back end of this name. If the CPU or the build lacks it, says so past the test harness.
    #[cfg(test)]
    pub(crate) fn named(name: &str) -> Option<Self> {
        #[cfg(all(feature = "simd", any(target_arch = "x86_64", target_arch = "aarch64")))]
        use fearless_simd::Level;
        use std::io::Write;

        let backend = match name {
            "portable" => Some(Self::default()),
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            "sse2" => Level::new().as_sse2().map(|it| Self { level: Some(Level::Sse2(it)) }),
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            "sse4_2" => Level::new().as_sse4_2().map(|it| Self { level: Some(Level::Sse4_2(it)) }),
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            "avx2" => Level::new().as_avx2().map(|it| Self { level: Some(Level::Avx2(it)) }),
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            "avx512" => Level::new().as_avx512().map(|it| Self { level: Some(Level::Avx512(it)) }),
            #[cfg(all(feature = "simd", target_arch = "aarch64"))]
            "neon" => Level::new().as_neon().map(|it| Self { level: Some(Level::Neon(it)) }),
            _ => None,
        };
        if backend.is_none() {
            writeln!(std::io::stderr(), "NOT TESTED: this CPU or build has no {name}").unwrap();
        }
        backend
    }
}
