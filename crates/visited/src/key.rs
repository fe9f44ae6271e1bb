//! Keys: states that can be numbered, so that a bit set can stand in for a hash table.

mod compound;
mod define;
mod integer;
mod permutation;

use core::fmt::Debug;

pub use integer::Signed;
pub use permutation::Permutation;

/// A state that can be turned into an index and back.
///
/// The [crate's table](crate#keys) lists the types that are keys already, and [`key!`](crate::key!)
/// defines an enum or a struct that is one. Implement this trait for a numbering of your own:
///
/// ```
/// use statewalk_visited::Key;
///
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// struct Letter(char);
///
/// impl Key for Letter {
///     type Shape = ();
///
///     fn count((): ()) -> Option<usize> {
///         Some(26)
///     }
///     fn to_index(self, (): ()) -> Option<usize> {
///         self.0.is_ascii_lowercase().then(|| self.0 as usize - 'a' as usize)
///     }
///     fn from_index(index: usize, (): ()) -> Self {
///         Self(char::from(b'a' + index as u8))
///     }
/// }
///
/// assert_eq!((Letter('c'), true).to_index(((), 2)), Some(5));
/// ```
///
/// Different keys must have different indices. A debug build checks that for each key that a search
/// meets, by turning its index back. An index that no key has costs only its memory.
#[diagnostic::on_unimplemented(
    note = "integers, `bool`, `Signed`, `Permutation`, and tuples, arrays and `Option`s of keys are keys",
    note = "define an enum or a struct with `statewalk_visited::key!`, or implement `Key`"
)]
pub trait Key: Copy + PartialEq + Debug {
    /// What says how many keys there are, such as the size of a board. It is `()` if the type alone
    /// does.
    type Shape: Copy + Debug;

    /// How many indices the shape has, or `None` if that overflows. The other two functions need
    /// not handle a shape that overflows.
    fn count(shape: Self::Shape) -> Option<usize>;

    /// An index below [`count`](Self::count), or `None` if the key is outside the shape.
    fn to_index(self, shape: Self::Shape) -> Option<usize>;

    /// The key with this index. It may panic, or give any key, if [`to_index`](Self::to_index)
    /// never gives the index.
    fn from_index(index: usize, shape: Self::Shape) -> Self;

    /// For a key outside the shape, the likely mistake, if the key and the shape do not show it.
    /// It ends the message of the error or the panic.
    fn hint(self, _shape: Self::Shape) -> Option<&'static str> {
        None
    }
}
