//! The quest log: the main quest, the prophecy so far, and errands active and done.

use super::action::{Action, Binding};
use super::painter::PAGE;
use super::scroll::{KEYS, Rows, Scroll, Style};
use super::stack::Page;
use super::tasks::{aim_words, errand_words};
use super::{Context, Flow, Painter, View};
use crate::content::{Kingdom, SiteKind, key};
use crate::rules::{Aim, QUEST_STEPS};
use crate::text::msg;

pub struct QuestLog(Scroll);

impl Default for QuestLog {
    fn default() -> Self {
        Self(Scroll::new(PAGE.y, |rows| rows.quests()))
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
            self.write(Style::Active, &words, None);
            let target = errand.destination().and_then(|id| view.maps.world.site(id));
            let (xp, gold) = (errand.xp as i32, errand.gold as i32);
            match errand.is_fulfilled(game) {
                true => self.say(Style::Note, key::LOG_ERRAND_DONE, None),
                false => {
                    self.say(Style::Note, msg::TaskReward { xp, gold }, target.map(|site| site.pos))
                }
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

    fn quests(&mut self) {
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
            self.write(
                Style::Done,
                &errand_words(errand, errand.needed, self.text, self.view),
                None,
            );
        }
    }
}

impl Page for QuestLog {
    fn keys(&self, _: &View) -> &'static [Binding] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        self.0.act(action, cx)
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        painter.page(key::QUESTS_TITLE);
        self.0.draw(view, painter);
    }
}
