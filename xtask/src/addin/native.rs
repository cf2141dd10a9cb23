//! The third step: C and assembly, to an image of SH-4 code.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::setup::cross::CrossTools;
use crate::shell::{Run, read, root, write};

/// A big-endian SH-4A with no FPU. The library that GCC picks for it lacks the default division.
const TARGET: &str = "-mb -m4-nofpu -Wa,--isa=sh4a-nofpu -mdiv=call-div1";
/// The last two lines are -O2 without its padding and copied blocks, which only cost flash.
const OPTIONS: &str = "-std=gnu11 -Wall -Wextra -Wno-unused-parameter -Werror -ffreestanding \
    -fno-strict-aliasing -fno-tree-loop-distribute-patterns -ffunction-sections \
    -O2 -fno-align-functions -fno-align-loops -fno-align-jumps -fno-align-labels \
    -freorder-blocks-algorithm=simple";
const RAM_START: usize = 0x0810_0000;

pub struct Image {
    pub code: Vec<u8>,
    pub static_ram: usize,
}

/// Compiles files, named from `cg50/native/`, into one folder.
pub struct Compiler<'a> {
    tools: &'a CrossTools,
    folder: PathBuf,
    /// A hash of what every object depends on: the tools, their options and `cg50/native/`.
    common_inputs: DefaultHasher,
}

fn sources() -> PathBuf {
    root().join("cg50/native")
}

impl<'a> Compiler<'a> {
    pub fn new(tools: &'a CrossTools, folder: PathBuf) -> Result<Self> {
        fs::create_dir_all(&folder)?;
        let mut common_inputs = DefaultHasher::new();
        (tools.versions()?, TARGET, OPTIONS).hash(&mut common_inputs);
        let mut paths: Vec<_> = fs::read_dir(sources())?.flatten().map(|it| it.path()).collect();
        paths.sort();
        for path in paths.iter().filter(|path| path.is_file()) {
            read(path)?.hash(&mut common_inputs);
        }
        Ok(Self { tools, folder, common_inputs })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Compiles `source`, which includes the `generated` files of our folder, unless nothing has
    /// changed since the last time. Gives the object's name.
    pub fn compile(&self, source: &str, options: &str, generated: &[&str]) -> Result<String> {
        let mut inputs = self.common_inputs.clone();
        let source = sources().join(source);
        (options, read(&source)?).hash(&mut inputs);
        for name in generated {
            read(&self.folder.join(name))?.hash(&mut inputs);
        }
        let inputs = inputs.finish().to_string();
        let object = format!("{}.o", source.file_name().unwrap_or_default().display());
        let record = self.folder.join(&object).with_extension("inputs");
        let unchanged = fs::read_to_string(&record).is_ok_and(|before| before == inputs);
        if !(unchanged && self.folder.join(&object).exists()) {
            write(&record, "")?;
            let arguments = format!("{TARGET} {OPTIONS} {options} -I . -c -o {object} -I");
            let mut gcc = self.tools.command("sh-elf-gcc", &arguments);
            gcc.arg(sources()).arg(source).current_dir(&self.folder).run_aside()?;
            write(&record, inputs)?;
        }
        Ok(object)
    }

    /// Links the objects. Leaves `symbols.txt` in our folder, for the profiler.
    pub fn link(&self, objects: &[String]) -> Result<Image> {
        let tool = |program, arguments: &str| {
            let mut command = self.tools.command(program, arguments);
            command.current_dir(&self.folder);
            command
        };
        let libgcc = tool("sh-elf-gcc", &format!("{TARGET} -print-libgcc-file-name")).text()?;
        tool("sh-elf-ld", "-EB --gc-sections -z noexecstack --fatal-warnings -o image.elf -T")
            .arg(sources().join("add-in.ld"))
            .args(objects)
            .arg(libgcc.trim())
            .run_aside()?;
        tool("sh-elf-objcopy", "-O binary -j .text image.elf image.bin").run_aside()?;
        let symbols = tool("sh-elf-nm", "--numeric-sort image.elf").text()?;
        write(&self.folder.join("symbols.txt"), &symbols)?;
        let ram_end = symbols
            .lines()
            .find_map(|line| usize::from_str_radix(line.strip_suffix(" B _bss_end")?, 16).ok())
            .context("the linked image has no _bss_end")?;
        Ok(Image { code: read(&self.folder.join("image.bin"))?, static_ram: ram_end - RAM_START })
    }
}
