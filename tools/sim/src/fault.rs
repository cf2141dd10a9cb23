//! Everything that the simulator refuses to let an add-in do.

use crate::hardware::Address;

/// The cause is boxed to keep the interpreter's results in registers.
pub(crate) type Checked<T> = Result<T, Box<Cause>>;

/// A broken rule, and where it was broken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause} ({}PC {}, PR {})", in_call(*.call), Address(*.pc), Address(*.pr))]
pub struct Fault {
    pub cause: Cause,
    /// The guilty instruction or, in an OS call, the one that it would return to.
    pub pc: u32,
    /// The last return address, which usually names the caller.
    pub pr: u32,
    /// The OS call under way.
    pub call: Option<&'static str>,
}

fn in_call(call: Option<&str>) -> String {
    call.map(|name| format!("in {name}, ")).unwrap_or_default()
}

/// The rules. A calculator lets many of these pass, at least sometimes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("FPU instruction {0:#06X}, but this CPU has no FPU")]
    Fpu(u16),
    #[error("illegal or unsupported instruction {0:#06X}")]
    Opcode(u16),
    #[error("illegal instruction in a delay slot")]
    IllegalSlot,
    #[error("jump to an odd or unmapped address")]
    NoCode,
    #[error("misaligned {size}-byte access at {}", Address(*.address))]
    Misaligned { address: u32, size: usize },
    #[error("{size}-byte read of unmapped address {}", Address(*.address))]
    UnmappedRead { address: u32, size: usize },
    #[error("{size}-byte write to unmapped or read-only address {}", Address(*.address))]
    UnmappedWrite { address: u32, size: usize },
    #[error("CPU stack overflow: r15 is {} bytes into static data", .0)]
    CpuStack(u32),
    #[error("Rust stack overflow: its pointer is {pointer:#X}, outside {least:#X} to {most:#X}")]
    RustStack { pointer: u32, least: u32, most: u32 },
    #[error("no wait for a key within the limit of {0} instructions")]
    Runaway(u64),

    #[error("unknown OS call {0:#06X}")]
    UnknownCall(u32),
    #[error("jump into the OS at {}, which is not its entry point", Address(*.0))]
    OsAddress(u32),
    #[error("bad argument: {0}")]
    Argument(&'static str),
    #[error("the add-in returned, so it could not be reopened until another app had run")]
    Returned,
    #[error("a function called by the OS did not preserve {0}")]
    Clobbered(String),
    #[error("a function called by the OS waited for a key")]
    WaitInCallback,
    #[error("a timer handler used the LCD")]
    LcdInTimer,
    #[error("the probe gave {0} bytes, more than its buffer holds")]
    ProbeOverrun(u32),

    #[error("LCD: {0}")]
    Lcd(&'static str),
    #[error("LCD: this controller has no register {0:#X} that an add-in may use")]
    LcdRegister(u16),
    #[error("DMA: {0}")]
    Dma(&'static str),

    #[error("only {0} bytes of stack are free, and file calls need 16 KiB")]
    FileStack(u32),
    #[error("file call while a timer is installed")]
    FileWithTimer,
    #[error(
        r"the path `{0}` is not \\fls0\ followed by an ASCII 8.3 name, or that of a file there"
    )]
    Path(String),
    #[error("the buffer at {} is not in RAM", Address(*.0))]
    BufferNotInRam(u32),
    #[error("read past the end of {0}, which the OS would report as a success")]
    ReadPastEnd(String),
    #[error("{0} is not an open handle")]
    Handle(i32),
    #[error("more than 16 open handles")]
    TooManyHandles,
    #[error("{0} was not opened for this")]
    Mode(String),
    #[error("{0} is still open")]
    StillOpen(String),
    #[error("the folder that holds the calculator's files failed: {0}")]
    Folder(String),
}

/// Passes if `holds`, and is otherwise a fault.
pub(crate) fn require(holds: bool, cause: Cause) -> Checked<()> {
    if holds { Ok(()) } else { Err(cause.into()) }
}
