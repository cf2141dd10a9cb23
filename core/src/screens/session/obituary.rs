//! What is kept of a finished game: its summary as text, and for a hero with one life, nothing else.

use core::fmt::{self, Write};

use crate::content::descent::{Act, FLOORS_PER_ACT, Rank};
use crate::content::{TextKey, key};
use crate::rules::{Descent, Game, QUEST_STEPS, Stack};
use crate::save::{self, Best, Bests, Record};
use crate::screens::Context;
use crate::screens::words::epitaph::{epitaph, record_rows};
use crate::screens::words::wording::duration;
use crate::text::{Message, Text, msg};

/// What a finished Descent has added to the player's results.
#[derive(Clone, Copy)]
pub enum Feat {
    Best,
    Opened(Rank),
}

impl Feat {
    /// `bests` are those from before the run.
    fn of(record: &Record, bests: &Bests) -> Option<Self> {
        let (rank, best) = (record.rank?, Best::of(record));
        let is_highest = bests.open_ranks(record.class).last() == Some(&rank);
        match Rank::ALL.get(rank as usize + 1) {
            Some(&next) if best.is_won && is_highest => Some(Self::Opened(next)),
            _ => (best > bests.of(record.class, rank)).then_some(Self::Best),
        }
    }
}

/// Writes into bytes, and fails when they are full.
struct Page<'a> {
    bytes: &'a mut [u8],
    length: usize,
    text: Text<'a>,
}

impl Write for Page<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = self.bytes.get_mut(self.length..self.length + text.len()).ok_or(fmt::Error)?;
        room.copy_from_slice(text.as_bytes());
        self.length += text.len();
        Ok(())
    }
}

impl Page<'_> {
    fn line<'m>(&mut self, message: impl Into<Message<'m>>) -> fmt::Result {
        let text = self.text;
        text.write(message, self)?;
        self.write_char('\n')
    }

    fn entry(&mut self, label: TextKey, value: &dyn fmt::Display) -> fmt::Result {
        let label = self.text.format::<128>(label);
        writeln!(self, "  {label:<24}{value}")
    }

    fn heading(&mut self, heading: TextKey) -> fmt::Result {
        self.write_char('\n')?;
        self.line(heading)
    }

    fn tell_quests(&mut self, game: &Game) -> fmt::Result {
        self.heading(key::QUESTS_TITLE)?;
        self.line(msg::QuestsMain { step: game.story.step().into(), steps: QUEST_STEPS.into() })?;
        self.line(msg::QuestsShards { shards: game.story.count(|realm| realm.shard).into() })?;
        self.line(msg::QuestsFinished { count: game.side_quests.finished_count.into() })
    }

    fn tell_route(&mut self, descent: &Descent, game: &Game) -> fmt::Result {
        self.heading(key::MENU_DESCENT)?;
        for (depth, way) in (1..).zip(&descent.route) {
            self.entry(way.info().name, &depth)?;
            if depth % FLOORS_PER_ACT == 0 {
                self.entry(game.boss_below(Act::at(depth)).kind.info().name, &depth)?;
            }
        }
        Ok(())
    }

    fn tell(&mut self, game: &Game) -> fmt::Result {
        let (hero, text) = (&game.hero, self.text);
        let words = |message: Message| text.format::<128>(message);
        self.write_char('\n')?;
        self.line(epitaph(game))?;
        self.heading(key::DO_HERO)?;
        let class = msg::NameOfClass { class: hero.class.info().name, gender: hero.gender };
        self.entry(key::FIELD_CLASS, &words(class.into()))?;
        if let Some(descent) = &game.descent {
            self.entry(key::FIELD_RANK, &(descent.rank as u8))?;
        } else {
            self.entry(key::FIELD_DIFFICULTY, &words(game.difficulty.info().name.into()))?;
            self.entry(key::FIELD_WORLD, &words(game.world_kind.name().into()))?;
        }
        for (label, value) in record_rows(game) {
            self.entry(label, &value)?;
        }
        self.entry(key::RECORD_TIME, &words(duration(game.tally.ticks / 128)))?;
        self.entry(key::STAT_ATTACK, &hero.stats().attack)?;
        self.entry(key::STAT_DEFENCE, &hero.stats().defence)?;
        if game.perks().next().is_some() {
            self.heading(key::DO_SEE_BUILD)?;
        }
        for perk in game.perks() {
            self.entry(perk.name(), &text.format::<384>(perk.about()))?;
        }
        match &game.descent {
            Some(descent) => self.tell_route(descent, game)?,
            None => self.tell_quests(game)?,
        }
        self.heading(key::DO_PACK)?;
        let worn = [hero.weapon, hero.armour, hero.shield].into_iter().flatten();
        let held = hero.inventory.places().into_iter().filter_map(|it| hero.inventory.stack(it));
        for Stack { item, count } in worn.map(|item| Stack { item, count: 1 }).chain(held) {
            self.entry(item.info().name, &count)?;
        }
        self.heading(key::RECORD_KILLS)?;
        let mut slain = game.knowledge.bestiary.iter().filter(|(_, kills)| *kills > 0);
        slain.try_for_each(|(enemy, kills)| self.entry(enemy.info().name, kills))
    }
}

impl Context<'_> {
    /// Called once, at death or victory.
    pub fn record_ending(&mut self) {
        self.announce_writing();
        let session = &mut *self.session;
        let bests = self.game.descent.as_ref().map(|_| Bests::read(self.storage));
        session.feat = bests.and_then(|bests| Feat::of(&Record::of(self.game), &bests));
        let mut length = 0;
        self.write_up(&mut |text, game, maps, _| {
            let mut page = Page { bytes: maps.scratch.bytes(), length: 0, text };
            // The scratch memory holds any summary many times over.
            page.tell(game).ok();
            length = page.length;
        });
        let story = str::from_utf8(&self.maps.scratch.bytes()[..length]).unwrap_or_default();
        let game_id = self.session.lineage.game_id;
        self.session.record = Record::write(self.storage, self.game, game_id, story);
        if self.game.one_life && self.game.is_over() {
            // Any that survive this are refused when loaded, because of the record.
            save::remove_saves_of(self.storage, game_id).ok();
            if self.session.record.is_err() {
                // There may be room for it now.
                self.session.record = Record::write(self.storage, self.game, game_id, story);
            }
        }
    }
}
