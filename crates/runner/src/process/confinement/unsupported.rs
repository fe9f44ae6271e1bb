//! The launcher of a system that cannot confine.

use std::process::ExitStatus;

/// Returns that this executable cannot be a launcher.
pub(super) fn serve_if_asked() -> bool {
    false
}

pub(super) fn is_by_filter(_: ExitStatus) -> bool {
    false
}
