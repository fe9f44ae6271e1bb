//! The launcher of a system that cannot confine.

/// Returns that this executable cannot be a launcher.
pub(super) fn serve_if_asked() -> bool {
    false
}
