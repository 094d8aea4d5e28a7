//! Tests of the stack, through its public API.

mod media;
