//! The app together with the storage that a shell lends it.

use alloc::boxed::Box;
use core::convert::Infallible;
use core::ops::Deref;

use caldoria_core::{Activity, App, BUILT_IN_ASSETS, Display, Host, Input, Launch, Storage};

/// An app that has been started. A shell may wrap it, to record its inputs or to share it.
pub trait Engine {
    fn app(&self) -> impl Deref<Target = App>;

    /// As [`App::input`].
    fn input(&mut self, input: Input);

    /// Paints what has changed, so `display` must be the same one each time.
    fn draw(&mut self, display: &mut impl Display<Error = Infallible>);

    fn is_working(&self) -> bool {
        self.app().activity() == Activity::Working
    }

    fn is_ticking(&self) -> bool {
        self.app().activity() == Activity::Ticking
    }

    /// Does all the work in hand, at once.
    fn finish_work(&mut self) {
        while self.is_working() {
            self.input(Input::Work);
        }
    }

    /// Gives a real-time screen these ticks, and says how many it took before it stopped.
    fn play_for(&mut self, ticks: u32) -> u32 {
        let mut played = 0;
        loop {
            let due = self.app().ticks_to_frame();
            let Some(due) = due.filter(|_| played < ticks) else { return played };
            let step = due.min(ticks - played);
            self.input(Input::Elapsed(step));
            played += step;
        }
    }
}

/// An engine with nothing but its storage.
pub struct PlainEngine<S> {
    app: Box<App>,
    pub storage: S,
}

impl<S: Storage> PlainEngine<S> {
    pub fn start(storage: S, launch: Launch) -> Self {
        let mut engine = Self { app: Box::default(), storage };
        engine.with_host(|app, host| app.start(host, launch));
        engine
    }

    /// For the app's other calls, such as [`App::suspend`].
    pub fn with_host<T>(&mut self, call: impl FnOnce(&mut App, &mut Host) -> T) -> T {
        call(&mut self.app, &mut Host::new(&mut self.storage, &BUILT_IN_ASSETS))
    }
}

impl<S: Storage> Engine for PlainEngine<S> {
    fn app(&self) -> impl Deref<Target = App> {
        &*self.app
    }

    fn input(&mut self, input: Input) {
        self.with_host(|app, host| app.input(host, input));
    }

    fn draw(&mut self, display: &mut impl Display<Error = Infallible>) {
        let Ok(()) = self.with_host(|app, host| app.draw(host, display));
    }
}
