//! Where the systems' disks differ: what a sync costs, and who else may be holding a file.

use std::fs::File;
use std::io;
use std::path::Path;
use std::thread;
use std::time::Duration;

/// Half a second in all.
const PAUSES_MS: [u64; 9] = [1, 2, 4, 8, 16, 32, 64, 128, 256];

/// Repeats a step for as long as a virus scanner or an indexer is likely to hold its file, which on
/// Windows keeps anyone else from renaming or removing it.
pub(crate) fn patiently<T>(mut step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in PAUSES_MS {
        match step() {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    step()
}

fn is_held(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows)
        && matches!(
            error.raw_os_error(),
            Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION)
        )
}

/// Has a file reach the disk before anything that is written later.
#[cfg(not(target_vendor = "apple"))]
pub(super) fn sync_in_order(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Has a file reach the disk before anything that is written later. Here `sync_all` would wait for
/// the drive to empty its whole cache, which is left to [`flush`].
#[cfg(target_vendor = "apple")]
pub(super) fn sync_in_order(file: &File) -> io::Result<()> {
    use std::os::fd::AsRawFd;
    #[expect(unsafe_code, reason = "the standard library has no barrier")]
    // SAFETY: the command takes no argument, and `file` keeps its descriptor open.
    let outcome = unsafe { libc::fcntl(file.as_raw_fd(), libc::F_BARRIERFSYNC) };
    match outcome {
        // Not every file system has barriers.
        -1 => file.sync_all(),
        _ => Ok(()),
    }
}

/// Has the drive that holds a folder empty its cache, where [`sync_in_order`] has not.
pub(super) fn flush(folder: &Path) {
    if cfg!(target_vendor = "apple") {
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
    }
}
