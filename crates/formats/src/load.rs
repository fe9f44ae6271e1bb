//! Taking in a file's bytes, up to the size limit.

use std::io::{self, Read};

const MAX_INPUT_BYTES: usize = 256 << 20;

/// Reads `source` to its end. `size` is its length if that is known, and otherwise 0.
///
/// # Errors
///
/// If reading fails, memory runs out, or there is more than 256 MiB.
pub fn load(source: impl Read, size: u64) -> io::Result<Vec<u8>> {
    load_up_to(source, size, MAX_INPUT_BYTES)
}

fn load_up_to(mut source: impl Read, size: u64, limit: usize) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::new(io::ErrorKind::FileTooLarge, "it is over the limit of 256 MiB");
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
