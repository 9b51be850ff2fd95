//! The reader, on boards as people paste and save them.

mod every_line;
mod forms;
mod options;
mod ordinary_text;
mod outcome;
