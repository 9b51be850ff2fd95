//! A file or standard input, read within the limit on its length.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use lights_out_engine::reader::{MAX_BYTES, ReadError};
use same_file::Handle;

use crate::failure::Failure;
use crate::output::note;

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl+Z" } else { "Ctrl+D" };
const TOO_LONG: ReadError = ReadError::TooLong { limit: MAX_BYTES };

/// Whether `input`, where `-` is standard input, is `file` under any name.
pub(crate) fn is_same_file(input: &Path, file: &Path) -> bool {
    // Opening a pipe to compare it would wait, or take what is in it.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let input = if input == "-" {
        Handle::stdin().ok()
    } else {
        open(input)
    };
    input.is_some() && input == open(file)
}

pub(crate) struct Source {
    name: String,
    reader: BufReader<Box<dyn Read>>,
    /// 0 where it is not known ahead.
    length: u64,
}

impl Source {
    /// `-` is standard input.
    pub(crate) fn open(path: &Path) -> Result<Self, Failure> {
        if path == "-" {
            if io::stdin().is_terminal() {
                note(format!(
                    "Type or paste the board, then press Enter and {END_OF_INPUT}."
                ));
            }
            return Ok(Self::new("standard input".into(), io::stdin(), 0));
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| {
            if name.contains(['/', '|']) && name.chars().all(|c| "01/|".contains(c)) {
                let hint = format!("it is not a file. Try: echo '{name}' | lights-out-cli solve");
                return Failure::reading(&name, hint);
            }
            Failure::reading(&name, error)
        })?;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        Ok(Self::new(name, file, length))
    }

    fn new(name: String, reader: impl Read + 'static, length: u64) -> Self {
        let reader = BufReader::with_capacity(1 << 16, Box::new(reader) as Box<dyn Read>);
        Self {
            name,
            reader,
            length,
        }
    }

    /// Adds all that is left to `bytes`.
    pub(crate) fn read_rest(&mut self, bytes: &mut Vec<u8>) -> Result<(), Failure> {
        if self.length > MAX_BYTES as u64 {
            return Err(TOO_LONG.into());
        }
        bytes.reserve(self.length as usize);
        let result = self.limited().read_to_end(bytes);
        self.check(result, bytes)
    }

    /// Adds the next line to `bytes`, with its end.
    pub(crate) fn read_line(&mut self, bytes: &mut Vec<u8>) -> Result<(), Failure> {
        let result = self.limited().read_until(b'\n', bytes);
        self.check(result, bytes)
    }

    /// Whether reading a line may have to wait for it.
    pub(crate) fn may_wait(&self) -> bool {
        !self.reader.buffer().contains(&b'\n')
    }

    fn limited(&mut self) -> impl BufRead {
        (&mut self.reader).take(MAX_BYTES as u64 + 1)
    }

    fn check(&self, result: io::Result<usize>, bytes: &[u8]) -> Result<(), Failure> {
        result.map_err(|error| Failure::reading(&self.name, error))?;
        if bytes.len() > MAX_BYTES {
            return Err(TOO_LONG.into());
        }
        Ok(())
    }
}
