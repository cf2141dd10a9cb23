//! Talking to someone: what they have to say, then what they offer.

use super::counter::{draw_service, withheld_quest};
use crate::content::dialogue::{Era, ROAD_SONGS, audience, greetings};
use crate::content::{Arm, Colour, Item, Person, Service, Standing, TextKey, key};
use crate::geometry::Rect;
use crate::gfx::arms;
use crate::random::mix;
use crate::rules::{Command, Event, Places};
use crate::screens::kit::action::{Action, Binding};
use crate::screens::kit::controls::DRAW;
use crate::screens::kit::cursor::Cursor;
use crate::screens::kit::keys::{BACK, CONTINUE, SELECT, back, confirm};
use crate::screens::kit::painter::width_of;
use crate::screens::page::{Layout, Page};
use crate::screens::warband::Muster;
use crate::screens::widgets::arms::{draw_card, draw_issue, offence_words};
use crate::screens::widgets::panel::draw_news;
use crate::screens::widgets::tale::{PORTRAIT_HEIGHT, WIDTH, WORDS_WIDTH, draw_portrait};
use crate::screens::{Context, Flow, Painter, View};
use crate::text::msg;

const NEWS_ROWS: i16 = 3;
/// Under the list, about the row that is selected.
const ADVICE_ROWS: i16 = 2;
/// The most room in a dialog.
const HEIGHT: i16 = 22;

#[derive(Clone, Copy)]
struct Speech {
    words: TextKey,
    /// Recited after the words.
    verse: Option<TextKey>,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Service(Service),
    Sell,
}

pub struct Talk {
    person: Person,
    /// What is still to be said, the next thing first. The last stays up over the choices.
    speeches: heapless::Vec<Speech, 4>,
    cursor: Cursor,
    /// What was held when selling began, so that no row moves under the cursor.
    selling: Option<Places>,
}

/// What someone says in place of a greeting, when their faction has a view of the hero. Friends
/// confide only now and then, or their other lines would never be heard.
fn opinion(person: Person, view: &View) -> Option<TextKey> {
    let (game, world) = (view.game, &view.maps.world);
    let faction = game.faction_of(person, world).filter(|_| !game.services(world).is_empty())?;
    let kingdom = game.faction_of(Person::Elder, world).map(|kingdom| game.standing(kingdom));
    match game.standing(faction) {
        _ if kingdom == Some(Standing::Hated) => Some(key::REBUKE_HATED),
        Standing::Hated => Some(key::REBUKE_HATED),
        Standing::Distrusted => Some(key::REBUKE_DISTRUSTED),
        Standing::Neutral => None,
        _ => game.tally.steps.is_multiple_of(3).then_some(faction.info().confidence),
    }
}

impl Talk {
    pub fn new(person: Person, events: &[Event], view: &View) -> Self {
        let (game, story) = (view.game, view.game.story);
        let any =
            |lines: &[TextKey]| lines[mix(game.tally.steps ^ game.seed) as usize % lines.len()];
        let plain = |words: TextKey| Speech { words, verse: None };
        let mut speeches = heapless::Vec::new();
        for &event in events {
            match event {
                Event::Sworn => {
                    speeches.extend(
                        [any(greetings(person, Era::Unsworn)), key::ELDER_CHARGE].map(plain),
                    );
                }
                Event::HeardPlea(kingdom) if !story.deeds_in(kingdom).pledged => {
                    speeches.push(plain(any(greetings(person, story.era())))).ok();
                    speeches.push(plain(audience(kingdom).plea)).ok();
                    return Self { person, speeches, cursor: Cursor::default(), selling: None };
                }
                Event::Pledged(kingdom) => {
                    speeches
                        .push(Speech {
                            words: audience(kingdom).pledge,
                            verse: Some(kingdom.prophecy()),
                        })
                        .ok();
                }
                _ => {}
            }
        }
        let court = game.site(&view.maps.world).map(|site| site.kingdom).filter(|&kingdom| {
            person == kingdom.ruler() && matches!(story.era(), Era::Divided | Era::Rallying)
        });
        let last = match court {
            _ if game.descent.is_some() && person == Person::Merchant => key::DESCENT_MERCHANT,
            _ if game.descent.is_some() && person == Person::Forgemaster => key::DESCENT_SMITH,
            Some(kingdom) if story.deeds_in(kingdom).pledged => audience(kingdom).allied,
            Some(kingdom) => audience(kingdom).waiting,
            None if person == Person::Bard && game.visit.is_none() => any(ROAD_SONGS),
            None => opinion(person, view).unwrap_or(any(greetings(person, story.era()))),
        };
        speeches.push(plain(last)).ok();
        Self { person, speeches, cursor: Cursor::default(), selling: None }
    }

    fn choices(&self, view: &View) -> heapless::Vec<Choice, 56> {
        let services = view.game.services(&view.maps.world).into_iter();
        match (self.speeches.len(), &self.selling) {
            (2.., _) => heapless::Vec::new(),
            (_, Some(places)) => {
                places.iter().map(|&it| Choice::Service(Service::Sell(it))).collect()
            }
            (_, None) => services
                .map(Choice::Service)
                .chain(self.person.info().buys.then_some(Choice::Sell))
                .collect(),
        }
    }
}

impl Choice {
    /// The arm that would change hands.
    fn arm(self, view: &View) -> Option<Arm> {
        match self {
            Self::Service(Service::Buy(Item::Arm(arm))) => Some(arm),
            Self::Service(Service::Brand(brand)) => view.game.hero.branded(brand),
            Self::Service(Service::Sell(slot)) => view.game.hero.inventory.slot(slot)?.item.arm(),
            _ => None,
        }
    }
}

impl Page for Talk {
    fn keys(&self, view: &View) -> &'static [Binding] {
        const LEAVE: Binding = back(key::DO_LEAVE);
        let is_offending = view.game.offence(&view.maps.world).is_some();
        match self.choices(view).get(self.cursor.0) {
            None if is_offending => &[CONTINUE, DRAW],
            Some(_) if is_offending => const { &[SELECT, confirm(key::DO_CONFIRM), BACK, DRAW] },
            None => &[CONTINUE],
            Some(_) if self.selling.is_some() => const { &[SELECT, confirm(key::DO_SELL), BACK] },
            Some(Choice::Sell | Choice::Service(Service::Arena)) => {
                const { &[SELECT, confirm(key::DO_CONFIRM), LEAVE] }
            }
            Some(Choice::Service(service)) if service.is_quest() => {
                const { &[SELECT, confirm(key::DO_ACCEPT), LEAVE] }
            }
            Some(Choice::Service(_)) => const { &[SELECT, confirm(key::DO_BUY), LEAVE] },
        }
    }

    fn layout(&self) -> Layout {
        Layout::Dialog
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let choices = self.choices(&cx.view());
        let chosen = self.cursor.steer(action, choices.len()).map(|row| choices[row]);
        match (chosen, action) {
            (Some(Choice::Sell), _) => {
                (self.selling, self.cursor) =
                    (Some(cx.game().hero.inventory.places()), Cursor::default())
            }
            (Some(Choice::Service(service)), _) => {
                if cx.play(Command::Request(service)).contains(&Event::Served(Service::Arena)) {
                    return Muster::here(cx).map_or(Flow::Close, Flow::instead);
                }
                self.cursor.0 = self.cursor.0.min(self.choices(&cx.view()).len().saturating_sub(1));
            }
            (None, Action::Draw) => _ = cx.play(Command::Draw),
            (None, Action::Back) if self.selling.is_some() => {
                (self.selling, self.cursor) = (None, Cursor::default())
            }
            (None, Action::Confirm | Action::Back) if self.speeches.len() > 1 => {
                _ = self.speeches.remove(0)
            }
            (None, Action::Confirm | Action::Back) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, view: &View, painter: &mut Painter) {
        let (info, choices) = (self.person.info(), self.choices(view));
        let Some(&Speech { words, verse }) = self.speeches.first() else { return };
        let verse_rows = verse.map_or(0, |verse| 1 + painter.height_of(verse, WORDS_WIDTH));
        let (game, world) = (view.game, &view.maps.world);
        let has_arms = choices.iter().any(|choice| choice.arm(view).is_some());
        let least_rows = if has_arms { arms::HEIGHT } else { PORTRAIT_HEIGHT };
        let word_rows = (painter.height_of(words, WORDS_WIDTH) + verse_rows).max(least_rows);
        let issue = game.arms_of(self.person, world);
        let speech_rows = word_rows + issue.map_or(0, |_| arms::HEIGHT + 2);
        let has_news =
            self.speeches.len() == 1 && view.session.log.entries().any(|(_, is_fresh)| is_fresh);
        // A guard's arms take the room of the advice, which the arena does not need.
        let advice_rows = if issue.is_some() { 0 } else { ADVICE_ROWS };
        let most_rows = (HEIGHT - speech_rows - advice_rows - NEWS_ROWS - 1).max(1);
        // What follows the wares is shown above them, where a long list cannot hide it.
        let is_ware = |choice: &Choice| matches!(choice, Choice::Service(Service::Buy(_)));
        let lifted = choices.iter().rev().position(is_ware).unwrap_or(0);
        let shown_at = |index: usize| (index + lifted) % choices.len().max(1);
        let window = Cursor(shown_at(self.cursor.0)).window(choices.len(), most_rows as usize);
        let list_rows = if choices.is_empty() { 0 } else { 1 + window.len() as i16 + advice_rows };
        let news_rows =
            if has_news || list_rows > 0 { NEWS_ROWS + i16::from(list_rows == 0) } else { 0 };
        let room = painter.dialog(WIDTH, speech_rows + list_rows + news_rows, info.name);

        if let Some(arm) = choices.get(self.cursor.0).and_then(|choice| choice.arm(view)) {
            draw_card(arm, view, painter, room);
        } else {
            let beside = draw_portrait(painter, room, info.art);
            let y = painter.paragraph(beside, Colour::Sand, words);
            if let Some(verse) = verse {
                painter.verse(Rect { y: y + 1, ..beside }, Colour::Violet, verse);
            }
        }
        if let Some(issue) = issue {
            draw_issue(issue, view, painter, Rect { y: room.y + word_rows, ..room });
        }
        let foot_taken = game.offence(world).map_or(room.x, |offence| {
            let mut pen = painter.at(room.x, room.bottom() + 2);
            pen.ink(Colour::Orange).write(" ").say(offence_words(offence)).write(" ").column()
        });
        let last_row = room.y + speech_rows + list_rows - 1;
        for (index, &choice) in choices.iter().enumerate() {
            if !window.contains(&shown_at(index)) {
                continue;
            }
            let y = room.y + speech_rows + 1 + (shown_at(index) - window.start) as i16;
            let (row, at) =
                (Rect { y, height: last_row - y + 1, ..room }, (index, index == self.cursor.0));
            match choice {
                Choice::Service(service) => draw_service(service, view, painter, row, at),
                Choice::Sell => _ = painter.row(row, y, at.0, at.1).say(key::SERVICE_SELL),
            }
        }
        let list = Rect { y: room.y + speech_rows + 1, height: window.len() as i16, ..room };
        painter.scroll_marks(list, window, choices.len());
        if self.selling.is_some() {
            let percent = view.game.market(&view.maps.world).appetite() as i32;
            painter.at(room.x + 2, last_row).ink(Colour::Grey).say(msg::MarketAppetite { percent });
        }
        if has_news {
            draw_news(
                view,
                painter,
                Rect { y: room.bottom() + 1 - NEWS_ROWS, height: NEWS_ROWS, ..room },
            );
        }
        if !has_news
            && list_rows > 0
            && let Some(words) = withheld_quest(self.person, view)
        {
            painter.at(room.x + 2, room.bottom()).ink(Colour::Grey).say(words);
        }
        if !choices.is_empty() {
            let purse = painter.line(msg::Gold { gold: view.game.hero.gold as i32 });
            let left = room.right() - width_of(&purse) - 1;
            // Nobody sells to an offender, so the offence matters more.
            if left >= foot_taken {
                let mut pen = painter.at(left, room.bottom() + 2);
                pen.ink(Colour::Yellow).write(" ").write(&purse).write(" ");
            }
        }
    }
}
