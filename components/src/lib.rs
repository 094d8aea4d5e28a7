//! The standard components, each beside its system.
