//! Recording, replaying, rewinding and training.

mod files;
mod rollback;
mod training;
