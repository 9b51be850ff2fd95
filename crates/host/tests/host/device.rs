//! A device whose files are in memory. It is not `Send`, and every access to a file takes turns
//! with other work.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::rc::Rc;
use std::time::Duration;

use futures_lite::future::{block_on, or, yield_now};
use jiff::ZonedDateTime;
use lights_out_host::{Answer, Command, Failure, Platform, Session, Storage};
use serde_json::{Value, json};

#[derive(Default)]
pub(crate) struct Parts {
    pub(crate) files: RefCell<BTreeMap<String, String>>,
    /// The files as they were when last flushed.
    pub(crate) flushed: RefCell<BTreeMap<String, String>>,
    /// Writes to files whose names start so find the disk full.
    pub(crate) full_for: Cell<Option<&'static str>>,
    /// Writes to files whose names start so wait until this is cleared.
    pub(crate) slow_for: Cell<Option<&'static str>>,
    pub(crate) unreadable: Cell<Option<&'static str>>,
    pub(crate) is_held_elsewhere: Cell<bool>,
    /// What the player picks next. Without it, they cancel.
    pub(crate) to_pick: RefCell<Option<io::Result<Vec<u8>>>>,
    /// The name and the contents of what the player saved last.
    pub(crate) saved: RefCell<Option<(String, Vec<u8>)>>,
    /// What has been copied or spoken.
    pub(crate) said: RefCell<Vec<String>>,
    pub(crate) address: Cell<Option<&'static str>>,
    seed: Cell<u64>,
}

#[derive(Clone, Default)]
pub(crate) struct Device(pub(crate) Rc<Parts>);

impl Device {
    /// The files as they are left after this many rounds and a clean exit.
    pub(crate) fn after(rounds: usize) -> Self {
        let device = Self::default();
        // Another device's ids are not this one's.
        device.0.seed.set(1000 * rounds as u64);
        let run = device.launch();
        (0..rounds).for_each(|_| run.finish_round());
        run.close();
        device
    }

    /// No background writer runs, so a run that is dropped is one killed at the worst moment.
    pub(crate) fn launch(&self) -> Run {
        let run = Run(Session::new(self.clone()));
        // This has the files read, and writes none.
        block_on(run.serve("export_records", json!({ "format": "json" }))).unwrap();
        run
    }

    pub(crate) fn put(&self, name: &str, text: &str) {
        self.0.files.borrow_mut().insert(name.into(), text.into());
    }

    pub(crate) fn files(&self) -> BTreeMap<String, String> {
        self.0.files.borrow().clone()
    }

    pub(crate) fn json(&self, name: &str) -> Value {
        self.files()[name].parse().unwrap()
    }

    async fn write(&self, name: &str) -> io::Result<()> {
        let applies = |start: Option<&str>| start.is_some_and(|start| name.starts_with(start));
        yield_now().await;
        while applies(self.0.slow_for.get()) {
            yield_now().await;
        }
        if applies(self.0.full_for.get()) {
            return Err(ErrorKind::StorageFull.into());
        }
        Ok(())
    }
}

impl Storage for Device {
    fn is_held_elsewhere(&self) -> bool {
        self.0.is_held_elsewhere.get()
    }

    async fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        yield_now().await;
        if self.0.unreadable.get() == Some(name) {
            return Err(ErrorKind::IsADirectory.into());
        }
        Ok(self.files().remove(name).map(String::into_bytes))
    }

    async fn exists(&self, name: &str) -> bool {
        self.files().contains_key(name)
    }

    async fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to).await?;
        assert!(!self.exists(to).await, "{to} would be overwritten");
        if let Some(text) = self.files().get(from) {
            self.put(to, text);
        }
        Ok(())
    }

    async fn replace(&self, name: &str, text: &str, backup: Option<&str>) -> io::Result<()> {
        self.write(name).await?;
        if let Some((backup, old)) = backup.zip(self.files().get(name)) {
            self.put(backup, old);
        }
        self.put(name, text);
        Ok(())
    }

    async fn flush(&self) {
        self.0.flushed.replace(self.files());
    }
}

impl Platform for Device {
    fn storage(&self) -> &impl Storage {
        self
    }

    fn name(&self) -> String {
        "memory".into()
    }

    fn address(&self) -> Option<String> {
        self.0.address.get().map(String::from)
    }

    fn seed(&self) -> u64 {
        self.0.seed.replace(self.0.seed.get() + 1)
    }

    fn steady_clock(&self) -> Duration {
        Duration::ZERO
    }

    fn wall_clock(&self) -> ZonedDateTime {
        "2027-03-10T23:30[-11:00]".parse().unwrap()
    }

    async fn pick_file(&self, _: &str, _: u64) -> io::Result<Option<Vec<u8>>> {
        self.0.to_pick.take().transpose()
    }

    async fn save_file(
        &self,
        name: &str,
        extension: &str,
        contents: impl Future<Output = io::Result<Vec<u8>>>,
    ) -> io::Result<bool> {
        if self.0.full_for.get() == Some("lights-out") {
            return Err(ErrorKind::StorageFull.into());
        }
        let file = (format!("{name}.{extension}"), contents.await?);
        self.0.saved.replace(Some(file));
        Ok(true)
    }

    async fn copy_text(&self, text: String) -> io::Result<()> {
        self.0.said.borrow_mut().push(format!("copied {text}"));
        Ok(())
    }

    fn announce(&self, text: String) {
        self.0.said.borrow_mut().push(format!("spoke {text}"));
    }
}

/// One run of the app, driven as the page drives it.
pub(crate) struct Run(pub(crate) Session<Device>);

impl Run {
    /// Bytes are given by their number.
    pub(crate) async fn serve(&self, name: &str, args: Value) -> Result<Value, Failure> {
        Ok(match self.0.serve(Command::parse(name, &args)?).await? {
            Answer::Json(text) => text.parse().unwrap(),
            Answer::Bytes(bytes) => bytes.len().into(),
        })
    }

    pub(crate) async fn ask(&self, area: &str, action: Value) -> Value {
        let request = json!({ "request": { "area": area, "action": action } });
        self.serve("act", request).await.unwrap()
    }

    pub(crate) fn act(&self, area: &str, action: Value) -> Value {
        block_on(self.ask(area, action))
    }

    pub(crate) fn finish_round(&self) {
        // No Warm-up is cleared by one press.
        for action in ["new-round", "press", "give-up"] {
            self.act(
                "play",
                json!({ "type": action, "cell": 0, "confirmed": true }),
            );
        }
    }

    pub(crate) fn notices(&self) -> Value {
        self.act("play", json!({ "type": "tick" }))["notices"].take()
    }

    pub(crate) fn rounds(&self) -> Value {
        self.act("scores", json!({ "type": "show", "page": 0 }))["view"]["rounds"].take()
    }

    /// Does some work with the background writer running beside it.
    pub(crate) fn beside_the_writer<T>(&self, work: impl Future<Output = T>) -> T {
        block_on(or(work, async { self.0.keep_results_written().await }))
    }

    /// Gives the background writer more turns than it needs.
    pub(crate) fn write_results(&self) {
        self.beside_the_writer(turns());
    }

    pub(crate) fn close(&self) {
        block_on(self.0.close());
    }
}

/// Lets all other work go as far as it can.
pub(crate) async fn turns() {
    for _ in 0..100 {
        yield_now().await;
    }
}
