//! Playing Lights Out.
