//! Whole matches, over a simulated network.

mod matches;
mod packets;
mod support;
