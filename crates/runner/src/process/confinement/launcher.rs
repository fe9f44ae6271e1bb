//! The process that confines itself, and then becomes a compiler or a solution.

mod calls;

use std::convert::Infallible;
use std::ffi::{CString, OsString};
use std::os::fd::{IntoRawFd, RawFd};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::net::UnixDatagram;
use std::path::Path;
use std::{env, fs, process};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use nix::fcntl::{OFlag, open};
use nix::sys::prctl::set_pdeathsig;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::Signal;
use nix::sys::stat::Mode;
use nix::unistd::{close, execv, getppid};

use super::{LAUNCH, Orders, PROBE, Role};
use crate::process::build::BUILD_TIME;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The newest rights that are asked for. An older kernel enforces those that it has, and the list of
/// system calls stands in for the rest.
const LANDLOCK: ABI = ABI::V6;
/// What runtimes read to size themselves to the machine.
const MACHINE: [&str; 11] = [
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cgroups",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/self",
    "/proc/stat",
    "/sys/devices/system",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
];
/// A shell's exit code for a program that cannot be started.
const CANNOT_START: i32 = 126;

/// Does not return if this process is a launcher. Otherwise, returns that its executable can be one.
pub(super) fn serve_if_asked() -> bool {
    let mut words = env::args_os().skip(1);
    let error = match words.next() {
        Some(word) if word == LAUNCH => launch(words).unwrap_err(),
        Some(word) if word == PROBE => match probe() {
            Ok(()) => process::exit(0),
            Err(error) => error,
        },
        _ => return true,
    };
    eprintln!("{error}");
    process::exit(CANNOT_START)
}

fn launch(mut words: impl Iterator<Item = OsString>) -> Result<Infallible> {
    let orders = words.next().unwrap_or_default();
    let orders: Orders = serde_json::from_slice(orders.as_encoded_bytes())?;
    let command = words.map(|word| CString::new(word.into_vec()));
    let command = command.collect::<std::result::Result<Vec<_>, _>>()?;
    let program = command.first().ok_or("there is no command")?;

    set_pdeathsig(Signal::SIGKILL)?;
    if getppid().as_raw().cast_unsigned() != orders.parent {
        return Err("the judge has ended".into());
    }
    set_limits(&orders)?;
    close_inherited_files()?;
    // Landlock's rule is on this folder's inode, which the kernel would renew if nothing held it.
    let _ = open("/proc/self", OFlag::O_PATH, Mode::empty())?.into_raw_fd();
    restrict_files(&orders.readable, &orders.writable)?;
    calls::restrict(orders.role, program)?;
    execv(program, &command)
        .map_err(|error| format!("{}: {error}", program.to_string_lossy()).into())
}

/// Succeeds only if both mechanisms are seen to refuse something.
fn probe() -> Result<()> {
    // The current folder stays open, and this executable may lie under it.
    env::set_current_dir("/proc/self")?;
    restrict_files(&[], &[])?;
    calls::restrict(Role::Solution, c"")?;
    match fs::File::open(super::OWN_EXECUTABLE).is_ok() || UnixDatagram::unbound().is_ok() {
        true => Err("confinement is not enforced".into()),
        false => Ok(()),
    }
}

fn set_limits(orders: &Orders) -> Result<()> {
    let set = |resource, wanted: u64| {
        let (_, most) = getrlimit(resource)?;
        setrlimit(resource, wanted.min(most), most)
    };
    set(Resource::RLIMIT_CORE, 0)?;
    if let Some(stack) = orders.stack {
        set(Resource::RLIMIT_STACK, stack)?;
    }
    if orders.role == Role::Tool {
        // A compiler's children are not killed along with the judge, so they end by themselves.
        set(Resource::RLIMIT_CPU, 2 * BUILD_TIME.as_secs())?;
    }
    Ok(())
}

/// Closes what the user's shell left open, since Landlock checks a file only as it is opened.
fn close_inherited_files() -> Result<()> {
    let names = Vec::from_iter(fs::read_dir("/proc/self/fd")?.flatten().map(|it| it.file_name()));
    let numbers = names.iter().filter_map(|name| name.to_str()?.parse::<RawFd>().ok());
    for number in numbers.filter(|&number| number > 2) {
        // One of them was the listing itself, and is closed already.
        let _ = close(number);
    }
    Ok(())
}

fn restrict_files(readable: &[OsString], writable: &[OsString]) -> Result<()> {
    let (read, all) = (AccessFs::from_read(LANDLOCK), AccessFs::from_all(LANDLOCK));
    let write = all & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    // Programs open these by name. A pipe needs no rule, and cannot have one.
    let streams = ["/dev/stdin", "/dev/stdout"].into_iter().filter(|it| Path::new(it).is_file());
    let status = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(MACHINE, read))?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(streams.chain([".", "/dev/null"]), write))?
        .add_rules(path_beneath_rules(writable, write))?
        .restrict_self()?;
    match status.ruleset {
        RulesetStatus::NotEnforced => Err("this kernel has no Landlock".into()),
        _ => Ok(()),
    }
}
