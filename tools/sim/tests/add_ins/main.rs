//! Tiny add-ins, written in assembly, that each show one behaviour or break one rule.

mod assembler;
mod command_line;
mod cpu;
mod display;
mod files;
mod keys;
mod probe;
