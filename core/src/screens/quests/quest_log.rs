//! The quest log: the main quest, the prophecy so far, and errands active and done. Its other
//! pages are the factions and the news.

use super::factions;
use super::news;
use crate::content::{Kingdom, SiteKind, key};
use crate::geometry::Direction;
use crate::rules::{Aim, QUEST_STEPS};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::cursor::neighbour;
use crate::screens::kit::keys::{BACK, left_right, up_down};
use crate::screens::kit::painter::PAGE;
use crate::screens::page::Page;
use crate::screens::widgets::scroll::{Rows, Scroll, Style};
use crate::screens::words::tasks::{aim_words, errand_words, limit_words};
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

pub struct QuestLog {
    tab: Tab,
    scroll: Scroll,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Quests,
    Factions,
    News,
}

impl Default for QuestLog {
    fn default() -> Self {
        Self { tab: Tab::Quests, scroll: Scroll::new(PAGE.y, |rows| rows.quests()) }
    }
}

impl Rows<'_> {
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
            let realm = story.deeds_in(kingdom);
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
        if game.side_quests.active.is_empty() {
            self.say(Style::Note, key::QUESTS_NO_ERRANDS, None);
        }
        for errand in &game.side_quests.active {
            let words =
                errand_words(errand, errand.progress(game), self.text, view.game, &view.maps.world);
            self.write(Style::Active, &words, None);
            let target = errand.destination().and_then(|id| view.maps.world.site(id));
            let (xp, gold) = (errand.xp as i32, errand.gold as i32);
            match errand.is_fulfilled(game) {
                true => self.say(Style::Note, key::LOG_ERRAND_DONE, None),
                false => {
                    self.say(Style::Note, msg::TaskReward { xp, gold }, target.map(|site| site.pos))
                }
            }
            if let Some(venture) = errand.timed() {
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
        for kingdom in Kingdom::ALL.into_iter().filter(|&kingdom| story.deeds_in(kingdom).pledged) {
            self.say(Style::Verse, kingdom.prophecy(), None);
        }
        if let shards @ 1.. = story.count(|realm| realm.shard) {
            self.gap();
            self.say(Style::Heading, msg::QuestsShards { shards: shards.into() }, None);
        }
    }

    fn quests(&mut self) {
        self.main_quest();
        self.gap();
        self.errands();
        self.enigmas();
        let errands = &self.view.game.side_quests;
        if !errands.finished.is_empty() {
            self.gap();
            self.say(
                Style::Heading,
                msg::QuestsFinished { count: errands.finished_count.into() },
                None,
            );
        }
        for errand in errands.finished.iter().rev() {
            if self.are_enough() {
                break;
            }
            let (style, done) = if errand.has_failed() {
                (Style::Failed, errand.done)
            } else {
                (Style::Done, errand.needed)
            };
            self.write(
                style,
                &errand_words(errand, done, self.text, self.view.game, &self.view.maps.world),
                None,
            );
        }
    }
}

impl QuestLog {
    pub fn news() -> Self {
        Self { tab: Tab::News, ..Self::default() }
    }
}

impl Page for QuestLog {
    fn keys(&self, _: &View) -> &'static [Binding] {
        const KEYS: &[Binding] = &[up_down(key::DO_SCROLL), left_right(key::DO_REALM_PAGES), BACK];
        &KEYS[usize::from(self.tab != Tab::Quests)..]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Go(way @ (Direction::West | Direction::East)) = action else {
            self.scroll.steer(action, cx);
            return Flow::close_if_dismissed(action);
        };
        self.tab = neighbour(self.tab, &[Tab::Quests, Tab::Factions, Tab::News], way);
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        match self.tab {
            Tab::Quests => painter.page(key::QUESTS_TITLE),
            Tab::Factions => return factions::draw(view, painter),
            Tab::News => return news::draw(view, painter),
        }
        self.scroll.draw(view, painter);
    }
}
