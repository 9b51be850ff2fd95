//! One run of the app: each command, from its arrival to its answer.

use std::io::{self, ErrorKind};

use lights_out_game::{
    Added, App, Archive, ExportFormat, ImportError, ImportRefusal, Now, Reply, Request, Save,
    Theme, Worksheet, WorksheetChoice, WorksheetWords, WriteError,
};
use lights_out_patterns::{Job, PatternRequest, Patterns, Size};
use tokio::sync::OnceCell;

use crate::command::{Answer, Command, Failure, answer, failure, sentence};
use crate::keeper::{Keeper, Saving};
use crate::link::Link;
use crate::platform::{Platform, Storage};
use crate::recovery;

/// The game on one platform.
pub struct Session<P> {
    platform: P,
    keeper: OnceCell<Keeper>,
    patterns: Patterns,
}

impl<P: Platform> Session<P> {
    /// The saved files are read when they are first needed.
    pub fn new(platform: P) -> Self {
        Self {
            platform,
            keeper: OnceCell::new(),
            patterns: Patterns::default(),
        }
    }

    /// The saved theme, for a window to open in. It does not wait for the history to be read.
    pub async fn theme(&self) -> Theme {
        recovery::open::<Save>(self.platform.storage())
            .await
            .value
            .theme()
    }

    /// Carries out a command. Any number may be under way: changes to the game are made and saved
    /// one at a time, in the order that they begin, and neither a picker nor a pattern holds them up.
    pub async fn serve(&self, command: Command) -> Result<Answer, Failure> {
        Ok(match command {
            Command::Act { request } => answer(self.act(request).await),
            Command::ExportRecords { format } => {
                answer(self.export(format).await.map_err(failure)?)
            }
            Command::ImportRecords {} => answer(self.import().await.map_err(failure)?),
            Command::Pattern { request } => Answer::Bytes(self.pattern(request).await?),
            Command::PatternShares {} => {
                let json = self.work(Job::Shares).await.map_err(sentence)?;
                Answer::Json(String::from_utf8_lossy(&json).into_owned())
            }
            Command::SavePattern { size } => {
                answer(self.save_pattern(size).await.map_err(failure)?)
            }
            Command::SaveWorksheet {
                choice,
                title,
                words,
            } => answer(self.save_worksheet(choice, &title, &words).await?),
            Command::Platform {} => answer(self.platform.name()),
            Command::CopyText { text } => {
                let copied = self.platform.copy_text(text).await;
                copied.map(answer).map_err(sentence)?
            }
            Command::Link { code } => {
                answer((self.platform.address()).map(|address| Link::new(&address, &code)))
            }
            Command::Announce { text } => {
                self.platform.announce(text);
                answer(())
            }
        })
    }

    /// Reads the saved files, commits the save, and then writes `results.json` whenever it has fallen
    /// behind. It waits without working in between, and never ends.
    pub async fn keep_results_written(&self) -> ! {
        let keeper = self.keeper().await;
        keeper.keep_results_written(self.platform.storage()).await
    }

    /// Stops the clock and saves, for when the page may be frozen before it can say that it is hidden.
    pub async fn leave(&self) {
        if let Some(keeper) = self.keeper.get() {
            keeper.leave(&self.platform).await;
            self.platform.storage().flush().await;
        }
    }

    /// Stops the clock and brings both files up to date. Nothing is written afterwards.
    pub async fn close(&self) {
        if let Some(keeper) = self.keeper.get() {
            keeper.leave(&self.platform).await;
            keeper.close(self.platform.storage()).await;
            self.platform.storage().flush().await;
        }
    }

    async fn act(&self, request: Request) -> Reply {
        let saving = if request.is_tick() {
            Saving::AfterAFault
        } else {
            Saving::Always
        };
        let reply = self
            .change(saving, |app, now| app.apply(request, now))
            .await;
        let keeper = self.keeper().await;
        reply.with_notices(keeper.take_notices(self.platform.storage()).await)
    }

    async fn export(&self, format: ExportFormat) -> Result<bool, WriteError> {
        let (archive, now) = (
            self.keeper().await.archive().await,
            self.platform.wall_clock(),
        );
        let name = format!("lights-out-{}", now.date());
        let contents = async {
            Ok(archive
                .export_with(format, self.platform.offsets())
                .into_bytes())
        };
        Ok(self
            .platform
            .save_file(&name, format.extension(), contents)
            .await?)
    }

    async fn import(&self) -> Result<Option<Added>, ImportRefusal> {
        let (extension, limit) = (ExportFormat::Json.extension(), Archive::LARGEST_IMPORT);
        let archive = match self.platform.pick_file(extension, limit).await {
            Ok(Some(bytes)) => Archive::import_or_explain(&bytes)?,
            Ok(None) => return Ok(None),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                let mebibytes = limit >> 20;
                return Err(ImportError::TooLarge { mebibytes }.into());
            }
            Err(error) => return Err(error.into()),
        };
        Ok(Some(
            self.change(Saving::Always, |app, _| app.import(archive))
                .await,
        ))
    }

    async fn pattern(&self, request: PatternRequest) -> Result<Vec<u8>, Failure> {
        let frame = self.work(Job::Answer(request)).await.map_err(sentence)?;
        if let PatternRequest::Show { size } | PatternRequest::Shorten { size } = request
            && !frame.is_empty()
        {
            self.reveal(size).await;
        }
        Ok(frame)
    }

    async fn work(&self, job: Job) -> io::Result<Vec<u8>> {
        self.platform.work(job, &self.patterns).await
    }

    async fn save_pattern(&self, size: Size) -> Result<bool, WriteError> {
        self.reveal(size).await;
        let name = format!("lights-out-{0}x{0}", size.get());
        let contents = self.work(Job::Picture(size));
        Ok(self.platform.save_file(&name, "png", contents).await?)
    }

    async fn save_worksheet(
        &self,
        choice: WorksheetChoice,
        title: &str,
        words: &WorksheetWords,
    ) -> Result<bool, Failure> {
        let seed = self.change(Saving::AfterAFault, |app, _| app.next_seed());
        let sheet = Worksheet::chosen(choice, seed.await).map_err(failure)?;
        let contents = async { Ok(sheet.html_in(words, title).into_bytes()) };
        let saving = self
            .platform
            .save_file("lights-out-worksheet", "html", contents);
        let is_saved = (saving.await).map_err(|error| failure(WriteError::from(error)))?;
        if is_saved {
            let reveal = |app: &mut App, now: &Now| app.reveal_worksheet(&sheet, now);
            self.change(Saving::Always, reveal).await;
        }
        Ok(is_saved)
    }

    /// A pattern is the solution of an all-lit board, which may be one that is being played.
    async fn reveal(&self, size: Size) {
        let reveal = |app: &mut App, now: &Now| app.reveal_all_lit(size.get(), now);
        self.change(Saving::Always, reveal).await;
    }

    async fn change<T>(&self, saving: Saving, change: impl FnOnce(&mut App, &Now) -> T) -> T {
        self.keeper()
            .await
            .change(&self.platform, saving, change)
            .await
    }

    async fn keeper(&self) -> &Keeper {
        self.keeper
            .get_or_init(|| Keeper::open(&self.platform))
            .await
    }
}
