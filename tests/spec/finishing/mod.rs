//! Stages can be finished, whatever moves in them, and `check` knows when one cannot.

mod courses;
mod search;
mod trial;
