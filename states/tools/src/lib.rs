//! Tools for the author of a game.
