//! Running the program and looking at what it did.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// A build for another processor names a script that starts it in an emulator.
pub(crate) const PROGRAM: &str = match option_env!("LIGHTS_OUT_CLI") {
    Some(script) => script,
    None => env!("CARGO_BIN_EXE_lights-out-cli"),
};

pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// `args` are split at spaces.
pub(crate) fn command(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).args(args.split_whitespace());
    command
}

pub(crate) fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(Path::new("."), args, input)
}

pub(crate) fn run_in(folder: &Path, args: &str, input: impl AsRef<[u8]>) -> Run {
    let mut command = assert_cmd::Command::from_std(command(folder, args));
    let output = command.write_stdin(input.as_ref()).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    pub(crate) fn objects(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap();
        self.stdout.lines().map(parse).collect()
    }

    /// The only object of a run that ended with this status, and with nothing on standard error.
    #[track_caller]
    pub(crate) fn object(&self, status: i32) -> Value {
        assert_eq!((self.status, &*self.stderr), (status, ""));
        let [object] = self.objects().try_into().unwrap();
        object
    }

    #[track_caller]
    pub(crate) fn is_refused_with(&self, words: &str) {
        assert_eq!((self.status, &*self.stdout), (2, ""), "{}", self.stderr);
        assert!(self.stderr.contains(words), "{}", self.stderr);
    }
}

pub(crate) fn known_answers() -> Value {
    serde_json::from_str(include_str!(
        "../../../engine/tests/data/known-answers.json"
    ))
    .unwrap()
}

pub(crate) fn strings(list: &Value) -> Vec<String> {
    serde_json::from_value(list.clone()).unwrap()
}
