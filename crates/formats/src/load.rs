//! Taking in a file's bytes, up to the size limit.

use std::fs::File;
use std::io::{self, Read};

use statewalk_words::message;

use crate::Error;

const MAX_INPUT_MIB: usize = 256;
pub(crate) const MAX_INPUT_BYTES: usize = MAX_INPUT_MIB << 20;

/// [`load`] for an open file. With the feature `parallel`, a large one is read on all cores.
///
/// # Errors
///
/// As for [`load`].
pub fn load_file(file: &File) -> io::Result<Vec<u8>> {
    let size = file.metadata()?.len();
    #[cfg(all(unix, feature = "parallel"))]
    if let Some(bytes) = load_in_parallel(file, size) {
        return Ok(bytes);
    }
    load(file, size)
}

/// Filling fresh memory is a third of the time for a large and easy input, and threads can share it.
/// On any surprise this gives up, and the plain way reports it.
#[cfg(all(unix, feature = "parallel"))]
fn load_in_parallel(mut file: &File, size: u64) -> Option<Vec<u8>> {
    use {rayon::prelude::*, std::io::Seek, std::os::unix::fs::FileExt};
    const PART: usize = 1 << 19;
    /// Below these, threads do not pay. Above them, `load` enforces the limit.
    const SIZES: std::ops::Range<u64> = 2 << 20..128 << 20;

    if !SIZES.contains(&size) || file.stream_position().ok()? != 0 {
        return None;
    }
    let mut bytes = bytemuck::try_zeroed_vec(size as usize).ok()?;
    let parts = bytes.par_chunks_mut(PART).enumerate();
    parts.try_for_each(|(index, part)| file.read_exact_at(part, (index * PART) as u64)).ok()?;
    (file.read_at(&mut [0], size).ok()? == 0).then_some(bytes)
}

/// Reads `source` to its end. `size` is its length if that is known, and otherwise 0.
///
/// # Errors
///
/// If reading fails, memory runs out, or there is more than 256 MiB. In the last case the error
/// wraps an [`Error`].
pub fn load(source: impl Read, size: u64) -> io::Result<Vec<u8>> {
    load_up_to(source, size, MAX_INPUT_BYTES)
}

fn load_up_to(mut source: impl Read, size: u64, limit: usize) -> io::Result<Vec<u8>> {
    let too_large = || {
        let error = Error::without_place(message!("input-over-limit", mib = MAX_INPUT_MIB));
        io::Error::new(io::ErrorKind::FileTooLarge, error)
    };
    let size = usize::try_from(size).ok().filter(|&size| size <= limit).ok_or_else(too_large)?;
    let mut bytes = Vec::new();
    loop {
        // The buffer doubles, but never past the one byte that shows the limit to be broken.
        let room = size.max(bytes.len()).max(4_096).min(limit - bytes.len()) + 1;
        bytes.try_reserve_exact(room)?;
        if source.by_ref().take(room as u64).read_to_end(&mut bytes)? < room {
            return Ok(bytes);
        }
        if bytes.len() > limit {
            return Err(too_large());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_the_last_size_that_loads() {
        let load = |length, size| load_up_to(io::repeat(7).take(length), size, 10_000);
        for size in [0, 5, 9_999, 10_000] {
            assert_eq!(load(10_000, size).unwrap(), [7; 10_000]);
            assert_eq!(load(10_001, size).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
            assert_eq!(load(u64::MAX, size).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
        }
        assert_eq!(load(0, 10_001).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
    }

    #[test]
    fn the_public_limit_is_256_mib() {
        assert_eq!(load(&b"1 2"[..], 268_435_456).unwrap(), b"1 2");
        assert!(load(io::empty(), 268_435_457).is_err());
    }
}
