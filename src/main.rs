//! The `ledgebrawl` program.

fn main() -> std::process::ExitCode {
    ledgebrawl::cli::main()
}
