//! Checks a file of set pieces and lists them, without building the game.
//!
//!     cargo run -p caldoria-art --example rooms -- assets/rooms/set-pieces.txt

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use caldoria_art::Rooms;

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [source] = arguments.as_slice() else {
        eprintln!("usage: rooms FILE");
        return ExitCode::from(2);
    };
    match Rooms::read(source) {
        Ok(rooms) => {
            print!("{}", rooms.listing());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
