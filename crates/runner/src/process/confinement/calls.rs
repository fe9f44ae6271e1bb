//! The system calls that a confined process may make.
//!
//! Any other fails with `ENOSYS`, as on an older kernel, so a library falls back to a call that is
//! listed. What is left out matters most: sockets, new processes, links, leaving the process group,
//! reaching into another process, and `chmod` and its relatives, which Landlock does not cover.

use std::collections::BTreeMap;
use std::ffi::CStr;

use nix::libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::{Result, Role};

/// For each call, the alternatives that its arguments must meet. With none, any arguments do.
type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Open files.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_preadv2, SYS_pwritev2, SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2,
    SYS_fstat, SYS_fstatfs, SYS_getdents64, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock,
    SYS_splice, SYS_copy_file_range,
    // Paths, which Landlock guards where they lead to contents.
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2,
    SYS_umask,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_mlock, SYS_munlock, SYS_membarrier, SYS_memfd_create, SYS_get_mempolicy,
    // Threads.
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min, SYS_getpriority, SYS_getcpu, SYS_wait4, SYS_waitid, SYS_exit,
    SYS_exit_group,
    // Receiving signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall,
    // Time and waiting.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_times, SYS_getrusage, SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime,
    SYS_timer_gettime, SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime, SYS_eventfd2,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_ppoll, SYS_pselect6,
    // A pair of sockets within the process, which event loops wake themselves by.
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_getsockname, SYS_getsockopt,
    SYS_setsockopt, SYS_shutdown,
    // Facts about itself and the machine.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getresuid, SYS_getgid, SYS_getegid, SYS_getresgid, SYS_getgroups, SYS_uname, SYS_sysinfo,
    SYS_getrandom,
];

/// What a compiler needs too. It reads a student's text, but runs none of it.
#[rustfmt::skip]
const FOR_TOOLS: &[c_long] = &[
    SYS_clone, SYS_execve, SYS_kill, SYS_tkill, SYS_tgkill, SYS_fchmod, SYS_fchmodat, SYS_utimensat,
    SYS_linkat, SYS_symlinkat, SYS_fallocate, SYS_sched_setaffinity,
    // MSBuild gives up if it cannot set its threads' priority.
    SYS_sched_setparam, SYS_sched_setscheduler,
];

/// Calls that newer processors have only in a more general form, which is listed above.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
mod older {
    use nix::libc::*;

    pub(super) const HARMLESS: &[c_long] = &[
        SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_mkdir, SYS_rmdir,
        SYS_unlink, SYS_rename, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create,
        SYS_epoll_wait, SYS_alarm, SYS_pause, SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_arch_prctl,
        SYS_sendfile, SYS_fadvise64,
    ];
    pub(super) const FOR_TOOLS: &[c_long] = &[SYS_chmod, SYS_link, SYS_symlink];
    pub(super) const FORKS: &[c_long] = &[SYS_fork, SYS_vfork];
    pub(super) const OPEN: Option<c_long> = Some(SYS_open);
}
#[cfg(not(target_arch = "x86_64"))]
mod older {
    use nix::libc::c_long;

    pub(super) const HARMLESS: &[c_long] = &[];
    pub(super) const FOR_TOOLS: &[c_long] = &[];
    pub(super) const FORKS: &[c_long] = &[];
    pub(super) const OPEN: Option<c_long> = None;
}

/// `fcntl`'s second way to have a file's events signalled to another process.
const SET_OWNER_EXTENDED: c_int = 15;
/// The bits of a socket's type, without its flags.
const SOCKET_TYPE: c_int = 0xF;

/// Restricts this process for good. A solution may still be started by one `execv` of `program`.
pub(super) fn restrict(role: Role, program: &CStr) -> Result<()> {
    // The filter sees only the address of a path. After `execv` that address means nothing.
    let path = |op| SeccompCondition::new(0, SeccompCmpArgLen::Qword, op, program.as_ptr() as u64);
    if role == Role::Suspect {
        let mut starts = any_arguments(older::FORKS);
        starts.insert(SYS_clone, vec![rule([has_bits(0, CLONE_THREAD, 0)?])?]);
        starts.insert(SYS_execve, vec![rule([path(Ne)?])?]);
        apply(starts, SeccompAction::KillProcess, SeccompAction::Allow)?;
    }
    let mut allowed = any_arguments(&[HARMLESS, older::HARMLESS].concat());
    allowed.extend(with_conditions()?);
    allowed.insert(SYS_execve, vec![rule([path(Eq)?])?]);
    if role == Role::Tool {
        allowed.extend(any_arguments(&[FOR_TOOLS, older::FOR_TOOLS, older::FORKS].concat()));
    }
    apply(allowed, SeccompAction::Allow, SeccompAction::Errno(ENOSYS.cast_unsigned()))
}

/// The calls that are harmless only with some arguments.
fn with_conditions() -> Result<Rules> {
    let mut rules = Rules::new();
    rules.insert(SYS_clone, vec![rule([has_bits(0, CLONE_THREAD, CLONE_THREAD)?])?]);
    let itself = std::process::id().cast_signed();
    for call in [SYS_kill, SYS_tkill, SYS_tgkill] {
        rules.insert(call, vec![rule([is(0, Eq, itself)?])?]);
    }
    for call in [SYS_prlimit64, SYS_sched_setaffinity] {
        rules.insert(call, vec![rule([is(0, Eq, 0)?])?]);
    }
    rules.insert(SYS_prctl, vec![rule([is(0, Ne, PR_SET_PDEATHSIG)?])?]);
    rules.insert(SYS_fcntl, vec![rule([is(1, Ne, F_SETOWN)?, is(1, Ne, SET_OWNER_EXTENDED)?])?]);
    // A pair of datagram sockets could send to any other socket.
    let connected = |kind| rule([has_bits(1, SOCKET_TYPE, kind)?]);
    rules.insert(SYS_socketpair, vec![connected(SOCK_STREAM)?, connected(SOCK_SEQPACKET)?]);
    let requests = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    let requests = requests.map(|request| rule([is(1, Eq, request as c_int)?]));
    rules.insert(SYS_ioctl, requests.into_iter().collect::<Result<_>>()?);

    // Before Linux 6.2, Landlock lets a file that is opened only for reading be emptied.
    let without_emptying = |flags| -> Result<_> {
        let ways = [(O_TRUNC, 0), (O_ACCMODE, O_WRONLY), (O_ACCMODE, O_RDWR)];
        ways.into_iter().map(|(mask, bits)| rule([has_bits(flags, mask, bits)?])).collect()
    };
    rules.insert(SYS_openat, without_emptying(2)?);
    if let Some(open) = older::OPEN {
        rules.insert(open, without_emptying(1)?);
    }
    Ok(rules)
}

fn any_arguments(calls: &[c_long]) -> Rules {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn rule<const N: usize>(conditions: [SeccompCondition; N]) -> Result<SeccompRule> {
    Ok(SeccompRule::new(conditions.into())?)
}

fn is(argument: u8, op: SeccompCmpOp, value: c_int) -> Result<SeccompCondition> {
    Ok(SeccompCondition::new(argument, SeccompCmpArgLen::Dword, op, value.cast_unsigned().into())?)
}

fn has_bits(argument: u8, mask: c_int, bits: c_int) -> Result<SeccompCondition> {
    is(argument, MaskedEq(mask.cast_unsigned().into()), bits)
}

fn apply(rules: Rules, if_listed: SeccompAction, otherwise: SeccompAction) -> Result<()> {
    let processor = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(rules, otherwise, if_listed, processor)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
