//! Links the main crate, whose exports become this one's.

extern crate minesweeper;
