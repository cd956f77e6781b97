//! The editor's window.

mod browser;
mod campaign;
mod checker;
mod commands;
mod dialogs;
mod editor_ui;
mod faults;
mod gui;
mod kind;
mod layout;
mod panel;
mod picker;
mod playtest;
mod project;
mod stage;
mod textures;
mod theme;
mod welcome;
mod window;

#[cfg(test)]
pub(crate) use editor_ui::EditorUi;
pub(crate) use window::edit;
