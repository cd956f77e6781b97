//! A stage's page: its views, its tools, and the list of its things.

mod commands;
mod layout;
mod marks;
mod overlay;
mod page;
mod profile;
mod things;
mod toolbox;
mod view;
mod viewport;

pub use commands::StageCommand;
pub use page::StagePage;
