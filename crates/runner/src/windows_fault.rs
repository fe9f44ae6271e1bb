//! The exit codes by which Windows tells of a crash, where other systems have signals.

use statewalk_words::{Message, message};

const STACK_OVERFLOW: u32 = 0xC000_00FD;
/// The codes of Windows' loader: no such DLL, no such function in it, and not a valid one.
const UNLOADABLE: [u32; 3] = [0xC000_0135, 0xC000_0139, 0xC000_007B];

/// A code, its name for scripts, and its words for people.
type Row = (u32, &'static str, fn() -> Message);

const KNOWN: &[Row] = &[
    (STACK_OVERFLOW, "stack overflow", || message!("fault-stack")),
    (0xC000_0005, "access violation", || message!("fault-access")),
    (0xC000_0094, "division by zero", || message!("fault-division")),
    (0xC000_0409, "abort", || message!("fault-abort")),
    (0x4000_0015, "abort", || message!("fault-abort")),
    // Microsoft's code for a C++ or a .NET exception, and GCC's.
    (0xE06D_7363, "uncaught exception", || message!("fault-exception")),
    (0xE043_4352, "uncaught exception", || message!("fault-exception")),
    (0x2047_4343, "uncaught exception", || message!("fault-exception")),
    (0xC000_0374, "heap corruption", || message!("fault-heap")),
    (0xC000_001D, "illegal instruction", || message!("fault-instruction")),
    (0xC000_0096, "illegal instruction", || message!("fault-instruction")),
    (0xC000_0017, "out of memory", || message!("fault-memory")),
    (0xC000_012D, "out of memory", || message!("fault-memory")),
];

/// A crash on Windows, by its exit code. No other system has codes this large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowsFault(u32);

impl WindowsFault {
    /// `None` for a code that a program chose itself, as with `return -1`.
    pub(crate) fn of(code: i32) -> Option<Self> {
        let code = code.cast_unsigned();
        let is_known = KNOWN.iter().any(|&(known, ..)| known == code);
        (is_known || code >> 16 == 0xC000).then_some(Self(code))
    }

    /// Whether calls went deeper than the stack allows.
    pub fn is_stack_overflow(self) -> bool {
        self.0 == STACK_OVERFLOW
    }

    pub(crate) fn is_missing_library(self) -> bool {
        UNLOADABLE.contains(&self.0)
    }

    /// What stands in place of a signal's description.
    pub fn description(self) -> String {
        let (code, name, _) = self.row();
        format!("{name} ({code:#010X})")
    }

    /// What happened, for people.
    pub fn reason(self) -> Message {
        let (code, _, words) = self.row();
        message!("reason-fault", fault = words(), code = format!("{code:#010X}"))
    }

    fn row(self) -> Row {
        let other: Row = (self.0, "fault", || message!("fault-other"));
        KNOWN.iter().copied().find(|&(known, ..)| known == self.0).unwrap_or(other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The codes are as `cmd` prints them.
    #[test]
    fn a_crash_is_told_in_words_and_a_chosen_code_is_no_crash() {
        let overflow = WindowsFault::of(-1_073_741_571).unwrap();
        assert!(overflow.is_stack_overflow());
        assert_eq!(overflow.description(), "stack overflow (0xC00000FD)");

        let access = WindowsFault::of(-1_073_741_819).unwrap();
        assert!(!access.is_stack_overflow());
        let reason = access.reason().to_string();
        assert!(reason.contains("outside an array") && reason.contains("0xC0000005"), "{reason}");

        assert_eq!(WindowsFault::of(-1_073_741_673).unwrap().description(), "fault (0xC0000097)");
        assert!([1, 3, 255, 9009, -1].into_iter().all(|code| WindowsFault::of(code).is_none()));
    }
}
