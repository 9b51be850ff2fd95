//! The reader, on boards as people paste and save them.

mod cases;
mod every_line;
mod forms;
mod fuzz;
mod options;
mod ordinary_text;
mod outcome;
mod shapes;
