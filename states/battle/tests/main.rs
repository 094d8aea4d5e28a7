//! Battles, through the public API.

mod ai;
mod arena;
mod bad_data;
mod forecast;
mod rules;
mod seats;
mod state;
