//! A session on a platform that is, like a browser, all on one thread and always a moment late.

mod commands;
mod device;
mod faults;
mod ordering;
