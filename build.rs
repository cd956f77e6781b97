//! Rebuilds the program when the content that it embeds changes.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=src/content/game/starter");
}
