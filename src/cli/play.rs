use super::{Failure, args};
pub fn built_in() -> Result<(), Failure> {
    Ok(())
}
pub fn play(_: &args::Play) -> Result<(), Failure> {
    Ok(())
}
