//! Cleaning up when a signal ends the program.

use std::ffi::c_int;
use std::sync::Arc;
use std::{io, process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

const ENDING: [c_int; 2] = [SIGINT, SIGTERM];

/// From now on, a signal to end runs `clean_up` first. A handler may do next to nothing, so that
/// happens on a thread.
pub(crate) fn before_ending(clean_up: fn()) {
    // Once this is caught, a limit on the size of files fails the write instead of the process.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    let Ok(mut signals) = catch() else { return };
    thread::spawn(move || {
        if let Some(signal) = signals.next() {
            clean_up();
            _ = low_level::emulate_default_handler(signal);
            process::exit(128 + signal);
        }
    });
}

#[cfg(unix)]
fn catch() -> io::Result<impl Iterator<Item = c_int>> {
    use signal_hook::consts::{SIGHUP, SIGQUIT};

    // Under `nohup` a hang-up is ignored, and catching it would end work that was meant to go on.
    let heeded = [SIGHUP, SIGQUIT].into_iter().filter(|&it| !is_ignored(it));
    let mut signals = signal_hook::iterator::Signals::new(heeded.chain(ENDING))?;
    Ok(std::iter::from_fn(move || signals.forever().next()))
}

#[cfg(unix)]
#[expect(
    unsafe_code,
    reason = "`signal-hook` cannot tell how a signal is handled"
)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and given no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Here `signal-hook` has nothing to wait on, only a flag to look at.
#[cfg(windows)]
fn catch() -> io::Result<impl Iterator<Item = c_int>> {
    use std::sync::atomic::{AtomicUsize, Ordering};

    let caught = Arc::new(AtomicUsize::new(0));
    for signal in ENDING {
        flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    let look = move || {
        thread::sleep(std::time::Duration::from_millis(10));
        caught.swap(0, Ordering::SeqCst) as c_int
    };
    Ok(std::iter::repeat_with(look).filter(|&signal| signal != 0))
}
