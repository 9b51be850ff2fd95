//! The Lights Out puzzle.
