//! The quest log: the main quest, the prophecy so far, and errands active and done. Its other
//! pages are the factions and the news.

use core::ops::Range;

use super::action::{Action, Binding};
use super::cursor::neighbour;
use super::keys::{BACK, left_right, up_down};
use super::painter::PAGE;
use super::stack::Page;
use super::tasks::{aim_words, errand_words, limit_words, write_bearing};
use super::{Context, Flow, Painter, View, factions, news};
use crate::content::{Colour, Kingdom, SiteKind, key};
use crate::geometry::{Direction, Pos, Rect};
use crate::rules::{Aim, QUEST_STEPS};
use crate::text::{Message, Text, msg, wrap};

const HEIGHT: usize = PAGE.height as usize - 1;
const SCROLL_STEP: usize = 3;

#[derive(Default)]
pub struct QuestLog {
    tab: Tab,
    first_row: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Quests,
    Factions,
    News,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Heading,
    Done,
    Failed,
    Limit,
    Active,
    Later,
    Note,
    Verse,
}

/// Hands the rows of the log to `take`, each with the place that it points at.
struct Rows<'a> {
    view: &'a View<'a>,
    text: Text<'a>,
    take: &'a mut dyn FnMut(Style, &str, Option<Pos>),
}

impl Rows<'_> {
    fn say<'m>(&mut self, style: Style, message: impl Into<Message<'m>>, target: Option<Pos>) {
        let words = self.text.format::<320>(message);
        wrap(&words, PAGE.width as usize - 4).for_each(|row| (self.take)(style, row, target));
    }

    fn gap(&mut self) {
        (self.take)(Style::Note, "", None);
    }

    fn step(&mut self, aim: Aim, kingdom: Kingdom, is_done: bool) {
        let (game, world) = (self.view.game, &self.view.maps.world);
        let sites = world.sites().iter().filter(|site| {
            let is_local = matches!(site.kind, SiteKind::Castle | SiteKind::BossCave);
            game.story.aim_at(site) == Some(aim) && (!is_local || site.kingdom == kingdom)
        });
        let site = sites.min_by_key(|site| site.pos.steps_to(game.pos)).filter(|_| !is_done);
        let style = match site {
            Some(_) => Style::Active,
            None if is_done => Style::Done,
            None => Style::Later,
        };
        self.say(style, aim_words(aim, kingdom), site.map(|site| site.pos));
        if let Some(site) =
            site.filter(|site| site.kind != SiteKind::Village && site.kind != SiteKind::Castle)
        {
            self.say(
                Style::Note,
                msg::QuestsAdvice { level: game.level_of_master(site).into() },
                None,
            );
        }
    }

    fn main_quest(&mut self) {
        let story = self.view.game.story;
        let (step, steps) = (story.step().into(), QUEST_STEPS.into());
        self.say(Style::Heading, msg::QuestsMain { step, steps }, None);
        self.step(Aim::FindElder, Kingdom::Ironhold, story.sworn);
        for kingdom in Kingdom::ALL {
            let realm = story.realm(kingdom);
            self.step(Aim::SeekAudience, kingdom, realm.audience);
            self.step(Aim::SlayBoss, kingdom, realm.boss_slain);
            self.step(Aim::ClaimPledge, kingdom, realm.pledged);
        }
        self.step(Aim::ReachAshenfell, Kingdom::Ironhold, story.reached_ashenfell);
        self.step(Aim::SlayDarkLord, Kingdom::Ironhold, story.won);
    }

    fn errands(&mut self) {
        let (view, game) = (self.view, self.view.game);
        self.say(Style::Heading, key::QUESTS_ERRANDS, None);
        if game.errands.active.is_empty() {
            self.say(Style::Note, key::QUESTS_NO_ERRANDS, None);
        }
        for errand in &game.errands.active {
            let words = errand_words(errand, errand.progress(game), self.text, view);
            (self.take)(Style::Active, &words, None);
            let target = errand.destination().and_then(|id| view.maps.world.site(id));
            let (xp, gold) = (errand.xp as i32, errand.gold as i32);
            match errand.is_fulfilled(game) {
                true => self.say(Style::Note, key::LOG_ERRAND_DONE, None),
                false => {
                    self.say(Style::Note, msg::TaskReward { xp, gold }, target.map(|site| site.pos))
                }
            }
            if let Some(venture) = errand.venture() {
                self.say(Style::Limit, limit_words(venture, game), None);
            }
        }
    }

    fn enigmas(&mut self) {
        let story = self.view.game.story;
        if story.count(|realm| realm.pledged) > 0 {
            self.gap();
            self.say(Style::Heading, key::QUESTS_PROPHECY, None);
        }
        for kingdom in Kingdom::ALL.into_iter().filter(|&kingdom| story.realm(kingdom).pledged) {
            self.say(Style::Verse, kingdom.prophecy(), None);
        }
        if let shards @ 1.. = story.count(|realm| realm.shard) {
            self.gap();
            self.say(Style::Heading, msg::QuestsShards { shards: shards.into() }, None);
        }
    }

    fn all(&mut self) {
        self.main_quest();
        self.gap();
        self.errands();
        self.enigmas();
        let errands = &self.view.game.errands;
        if !errands.finished.is_empty() {
            self.gap();
            self.say(
                Style::Heading,
                msg::QuestsFinished { count: errands.finished_count.into() },
                None,
            );
        }
        for errand in errands.finished.iter().rev() {
            (self.take)(
                if errand.has_failed() { Style::Failed } else { Style::Done },
                &errand_words(
                    errand,
                    if errand.has_failed() { errand.done } else { errand.needed },
                    self.text,
                    self.view,
                ),
                None,
            );
        }
    }
}

impl QuestLog {
    pub fn news() -> Self {
        Self { tab: Tab::News, first_row: 0 }
    }

    fn window(&self) -> Range<usize> {
        self.first_row..self.first_row + HEIGHT
    }
}

impl Page for QuestLog {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const KEYS: &[Binding] = &[up_down(key::DO_SCROLL), left_right(key::DO_REALM_PAGES), BACK];
        &KEYS[usize::from(self.tab != Tab::Quests)..]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let mut length = 0_usize;
        cx.with_text(|text, view| Rows { view, text, take: &mut |_, _, _| length += 1 }.all());
        self.first_row = match action {
            Action::Back | Action::Confirm => return Flow::Close,
            Action::Go(Direction::North) => self.first_row.saturating_sub(SCROLL_STEP),
            Action::Go(Direction::South) => self.first_row + SCROLL_STEP,
            Action::Go(way) => {
                self.tab = neighbour(self.tab, &[Tab::Quests, Tab::Factions, Tab::News], way);
                0
            }
            _ => self.first_row,
        }
        .min(length.saturating_sub(HEIGHT));
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        match self.tab {
            Tab::Quests => painter.page(key::QUESTS_TITLE),
            Tab::Factions => return factions::draw(view, painter),
            Tab::News => return news::draw(view, painter),
        }
        let (text, mut length) = (painter.text, 0);
        let take = &mut |style: Style, words: &str, target: Option<Pos>| {
            length += 1;
            if !self.window().contains(&(length - 1)) {
                return;
            }
            let (mark, ink) = match style {
                Style::Heading => ("", Colour::Gold),
                Style::Done => ("✓ ", Colour::Green),
                Style::Failed => ("× ", Colour::Red),
                Style::Limit => ("    ", Colour::Cyan),
                Style::Active => ("► ", Colour::White),
                Style::Later => ("· ", Colour::Grey),
                Style::Note => ("    ", Colour::Grey),
                Style::Verse => ("    ", Colour::Violet),
            };
            let mut pen = painter.at(PAGE.x, PAGE.y + (length - 1 - self.first_row) as i16);
            pen.ink(ink).write(mark).write(words);
            if let Some(target) = target {
                write_bearing(pen.to(PAGE.right() - 16), view.game.pos, target);
            }
        };
        Rows { view, text, take }.all();
        painter.scroll_marks(Rect { height: HEIGHT as i16, ..PAGE }, self.window(), length);
    }
}
