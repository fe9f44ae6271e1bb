//! Permutations, numbered without gaps.
//!
//! Piece `p` has a digit from 0 to `p`: how many smaller pieces stand after it. The index is the sum
//! of each digit times `p!`. Pieces that stay in place at the end add nothing, so the permutations
//! that move only the first `n` pieces are those below `n!`.
//!
//! The digits are kept four bits each in one `u64`, so all are counted at once, with no branch.

use core::array;

use crate::Key;

const MAX_PIECES: usize = 16;

/// A 1 in the four bits of every piece.
const ONES: u64 = 0x1111_1111_1111_1111;

const FACTORIALS: [u64; MAX_PIECES + 1] = {
    let (mut factorials, mut n) = ([1; MAX_PIECES + 1], 1);
    while n <= MAX_PIECES {
        factorials[n] = n as u64 * factorials[n - 1];
        n += 1;
    }
    factorials
};

/// For each piece, a mask of its four bits and those of all larger pieces. Other bytes have 0.
static FROM_PIECE_UP: [u64; 256] = {
    let (mut masks, mut piece) = ([0; 256], 0);
    while piece < MAX_PIECES {
        masks[piece] = u64::MAX << (4 * piece);
        piece += 1;
    }
    masks
};

/// For each byte of the digits and each value of it, what its two digits add to the index.
static WORTH: [[u64; 256]; MAX_PIECES / 2] = {
    let (mut worth, mut entry) = ([[0; 256]; MAX_PIECES / 2], 0);
    while entry < 256 * MAX_PIECES / 2 {
        let (byte, value) = (entry / 256, entry % 256);
        worth[byte][value] =
            value as u64 % 16 * FACTORIALS[2 * byte] + value as u64 / 16 * FACTORIALS[2 * byte + 1];
        entry += 1;
    }
    worth
};

/// The pieces 0 to `N - 1` in some order. As a [`Key`], `N` is at most 16.
///
/// Its shape is how many pieces move, which is usually `N`. With a smaller number the last pieces
/// must stay in place, so one type serves a size that is chosen at run time. An array that lacks a
/// piece is outside every shape.
///
/// ```
/// # use statewalk_visited::{Key, Permutation};
/// assert_eq!(Permutation::<4>::count(4), Some(24));
/// assert_eq!(Permutation([3, 2, 1, 0]).to_index(4), Some(23));
///
/// assert_eq!(Permutation::<4>::count(3), Some(6));
/// assert_eq!(Permutation([2, 1, 0, 3]).to_index(3), Some(5));
/// assert_eq!(Permutation([3, 2, 1, 0]).to_index(3), None);
///
/// assert_eq!(Permutation([1, 2, 3, 4]).to_index(4), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Permutation<const N: usize>(pub [u8; N]);

impl<const N: usize> Permutation<N> {
    /// Every piece in its own place: 0, 1, 2…
    pub fn identity() -> Self {
        Self(array::from_fn(|place| place as u8))
    }
}

impl<const N: usize> Key for Permutation<N> {
    type Shape = usize;

    #[inline]
    fn count(moving: usize) -> Option<usize> {
        const { assert!(N <= MAX_PIECES, "a permutation has at most 16 pieces") };
        FACTORIALS[moving.min(N)].try_into().ok()
    }

    #[inline(always)]
    fn to_index(self, moving: usize) -> Option<usize> {
        let (mut passed, mut digits) = (0u64, 0u64);
        for piece in self.0 {
            // This piece stands after each larger one that has been passed.
            let mask = FROM_PIECE_UP[usize::from(piece)];
            digits = digits.wrapping_add(passed & mask);
            // The mask is also the negative of the piece's lowest bit, so this sets that bit.
            passed = passed.wrapping_sub(mask);
        }
        let bytes = digits.to_le_bytes();
        let index: u64 = (0..N.div_ceil(2)).map(|byte| WORTH[byte][usize::from(bytes[byte])]).sum();
        let is_complete = passed == ONES & !FROM_PIECE_UP[N];
        (is_complete && index < Self::count(moving)? as u64).then_some(index as usize)
    }

    #[inline(always)]
    fn from_index(mut index: usize, _: usize) -> Self {
        // The pieces so far, four bits each and the last one lowest. Each piece goes in above as
        // many of them as its digit says.
        let mut pieces = 0u64;
        for piece in 1..N {
            let digit = index % (piece + 1);
            index /= piece + 1;
            let before = pieces & FROM_PIECE_UP[digit];
            pieces = before << 4 | (piece as u64) << (4 * digit) | (pieces - before);
        }
        Self(array::from_fn(|place| (pieces >> (4 * (N - 1 - place))) as u8 % 16))
    }

    fn hint(self, _: usize) -> Option<&'static str> {
        let lacks_a_piece = self.to_index(N).is_none();
        lacks_a_piece.then_some("the pieces of a `Permutation` start at 0, and each appears once")
    }
}
