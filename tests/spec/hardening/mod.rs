//! Input that is wrong or absurd gives an error or a bounded result. `FUZZ_CASES=100000` tries more of it.

mod absurd;
mod mutated;
