//! The macro that defines an enum or a struct as a key.

/// Defines an enum or a struct that is a [`Key`](crate::Key).
///
/// | Definition | Its shape |
/// |---|---|
/// | An enum whose variants hold nothing | `()`. The constant `ALL` lists the variants |
/// | A struct of two to eight named fields, each a key | A tuple of the fields' shapes |
///
/// The type derives `Clone`, `Copy`, `Debug`, `PartialEq` and `Eq`. Visibility, doc comments and
/// further derives are written as usual.
///
/// ```
/// use statewalk_visited::{Table, key};
///
/// key!(enum Heading { North, East, South, West });
/// key!(struct Cart { cell: [usize; 2], heading: Heading, load: Option<u8> });
///
/// let carts = Table::<Cart, _>::new(([3, 3], (), 9), 0)?;
/// assert_eq!(carts.iter().count(), 3 * 3 * Heading::ALL.len() * 10);
/// # Ok::<(), statewalk_visited::SizeError>(())
/// ```
#[macro_export]
macro_rules! key {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident { $($(#[$variant_attribute:meta])* $variant:ident),+ $(,)? }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$attribute])*
        $visibility enum $name { $($(#[$variant_attribute])* $variant),+ }

        impl $name {
            /// Every variant, in the order of the definition.
            $visibility const ALL: [Self; [$($name::$variant),+].len()] = [$(Self::$variant),+];
        }

        impl $crate::Key for $name {
            type Shape = ();

            #[inline]
            fn count((): ()) -> ::core::option::Option<usize> {
                ::core::option::Option::Some(Self::ALL.len())
            }

            #[inline]
            fn to_index(self, (): ()) -> ::core::option::Option<usize> {
                ::core::option::Option::Some(self as usize)
            }

            #[inline]
            fn from_index(index: usize, (): ()) -> Self {
                Self::ALL[index]
            }
        }
    };
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$field_attribute:meta])* $field_visibility:vis $field:ident: $type:ty),+ $(,)?
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$attribute])*
        $visibility struct $name { $($(#[$field_attribute])* $field_visibility $field: $type),+ }

        impl $crate::Key for $name {
            type Shape = <($($type,)+) as $crate::Key>::Shape;

            #[inline]
            fn count(shape: Self::Shape) -> ::core::option::Option<usize> {
                <($($type,)+) as $crate::Key>::count(shape)
            }

            #[inline]
            fn to_index(self, shape: Self::Shape) -> ::core::option::Option<usize> {
                $crate::Key::to_index(($(self.$field,)+), shape)
            }

            #[inline]
            fn from_index(index: usize, shape: Self::Shape) -> Self {
                let ($($field,)+) = $crate::Key::from_index(index, shape);
                Self { $($field),+ }
            }

            fn hint(self, shape: Self::Shape) -> ::core::option::Option<&'static str> {
                $crate::Key::hint(($(self.$field,)+), shape)
            }
        }
    };
    ($($other:tt)*) => {
        ::core::compile_error!(
            "`key!` takes one enum whose variants hold nothing, or one struct with named fields; \
             for any other type, implement `Key`"
        );
    };
}
