//! The base of Thornwood.
