//! A framework for 2D tactics games, visual novels and games that are both.
