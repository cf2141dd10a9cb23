//! Talking to someone: what they have to say, then what they offer.

use super::action::{Action, Binding};
use super::cursor::Cursor;
use super::keys::{BACK, CONTINUE, SELECT, back, confirm};
use super::painter::width_of;
use super::panel::write_slot;
use super::stack::{Layout, Page};
use super::tale::{PORTRAIT_HEIGHT, WIDTH, WORDS_WIDTH, draw_portrait};
use super::tasks::{errand_words, write_bearing};
use super::wording::{draw_news, write_effect};
use super::{Context, Flow, Painter, View};
use crate::content::dialogue::{Era, ROAD_SONGS, audience, greetings};
use crate::content::{Colour, Item, Person, Service, TextKey, key};
use crate::geometry::Rect;
use crate::gfx::{Pen, digits};
use crate::random::mix;
use crate::rules::{Command, Event, FORGE_GAIN, PACK_SLOTS};
use crate::text::msg;

const NEWS_ROWS: i16 = 3;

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
    selling: bool,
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
                Event::HeardPlea(kingdom) if !story.realm(kingdom).pledged => {
                    speeches.push(plain(any(greetings(person, story.era())))).ok();
                    speeches.push(plain(audience(kingdom).plea)).ok();
                    return Self { person, speeches, cursor: Cursor::default(), selling: false };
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
            person == Person::ruler_of(kingdom)
                && matches!(story.era(), Era::Divided | Era::Rallying)
        });
        let last = match court {
            Some(kingdom) if story.realm(kingdom).pledged => audience(kingdom).allied,
            Some(kingdom) => audience(kingdom).waiting,
            None if person == Person::Bard && game.visit.is_none() => any(ROAD_SONGS),
            None => any(greetings(person, story.era())),
        };
        speeches.push(plain(last)).ok();
        Self { person, speeches, cursor: Cursor::default(), selling: false }
    }

    fn choices(&self, view: &View) -> heapless::Vec<Choice, 13> {
        let services = view.game.services(&view.maps.world).into_iter();
        match (self.speeches.len(), self.selling) {
            (2.., _) => heapless::Vec::new(),
            (_, true) => (0..PACK_SLOTS).map(Service::Sell).map(Choice::Service).collect(),
            (_, false) => services
                .map(Choice::Service)
                .chain(self.person.info().buys.then_some(Choice::Sell))
                .collect(),
        }
    }
}

fn draw_service(
    service: Service,
    view: &View,
    painter: &mut Painter,
    row: Rect,
    at: (usize, bool),
) {
    let (game, hero, world) = (view.game, &view.game.hero, &view.maps.world);
    let errand =
        matches!(service, Service::Errand | Service::Bounty).then(|| game.offer(service, world));
    if let Some(errand) = errand.flatten() {
        let words = errand_words(&errand, errand.progress(game), painter.text, view);
        painter.row(row, row.y, at.0, at.1).write(&words);
        if at.1 {
            let mut pen = painter.at(row.x + 2, row.bottom());
            pen.ink(Colour::Yellow)
                .say(msg::TaskReward { xp: errand.xp as i32, gold: errand.gold as i32 });
            if let Some(site) = errand.destination().and_then(|id| world.site(id)) {
                write_bearing(pen.skip(3), game.pos, site.pos);
            }
        }
        return;
    }
    let mut pen = painter.row(row, row.y, at.0, at.1);
    let is_possible = game.can_have(service).is_ok();
    if !is_possible {
        pen.ink(Colour::Slate);
    }
    let effect = row.x + 25;
    let describe = |pen: &mut Pen, name: TextKey, about: TextKey| {
        pen.say(name).to(effect).ink(Colour::Lime).say(about);
    };
    let mut price = service.price();
    match service {
        Service::Buy(item) => {
            pen.say(item.info().name);
            if let owned @ 1.. = hero.pack.count(item) {
                pen.to(effect - 5).ink(Colour::Grey).write("×").number(owned);
            }
            write_effect(pen.to(effect), item, hero);
        }
        Service::Sell(slot) => {
            write_slot(&mut pen, hero, slot);
            let Some(stack) = hero.pack.slot(slot) else { return };
            write_effect(pen.to(effect), stack.item, hero);
            price = stack.item.resale_price().into();
        }
        Service::BrewTea => {
            write_effect(pen.say(key::SERVICE_TEA).to(effect), Item::HerbalTea, hero)
        }
        Service::Lodging => describe(&mut pen, key::SERVICE_LODGING, key::SERVICE_LODGING_ABOUT),
        Service::Blessing => describe(&mut pen, key::SERVICE_BLESSING, key::SERVICE_BLESSING_ABOUT),
        Service::SharpenWeapon | Service::TemperArmour => {
            let (name, stat, done) = match service {
                Service::SharpenWeapon => {
                    (key::SERVICE_SHARPEN, key::STAT_ATTACK, hero.sharpenings)
                }
                _ => (key::SERVICE_TEMPER, key::STAT_DEFENCE, hero.temperings),
            };
            pen.say(name)
                .to(effect)
                .ink(Colour::Lime)
                .write("+")
                .number(FORGE_GAIN)
                .skip(1)
                .say(stat);
            pen.skip(2)
                .ink(Colour::Grey)
                .say(msg::ServiceLeft { count: (hero.level - done).into() });
        }
        Service::Errand | Service::Bounty => return,
    }
    let ink = if service.price() > hero.gold { Colour::Red } else { Colour::Yellow };
    pen.to(row.right() - digits(price)).ink(ink).number(price);
}

impl Page for Talk {
    fn keys(&self, view: &View) -> &'static [Binding] {
        const LEAVE: Binding = back(key::DO_LEAVE);
        match self.choices(view).get(self.cursor.0) {
            None => &[CONTINUE],
            Some(_) if self.selling => const { &[SELECT, confirm(key::DO_SELL), BACK] },
            Some(Choice::Sell) => const { &[SELECT, confirm(key::DO_CONFIRM), LEAVE] },
            Some(Choice::Service(Service::Errand | Service::Bounty)) => {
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
            (Some(Choice::Sell), _) => (self.selling, self.cursor) = (true, Cursor::default()),
            (Some(Choice::Service(service)), _) => {
                cx.play(Command::Request(service));
                self.cursor.0 = self.cursor.0.min(self.choices(&cx.view()).len().saturating_sub(1));
            }
            (None, Action::Back) if self.selling => {
                (self.selling, self.cursor) = (false, Cursor::default())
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
        let speech_rows = (painter.height_of(words, WORDS_WIDTH) + verse_rows).max(PORTRAIT_HEIGHT);
        let has_news =
            self.speeches.len() == 1 && view.session.log.entries().any(|(_, is_fresh)| is_fresh);
        let list_rows = if choices.is_empty() { 0 } else { 2 + choices.len() as i16 };
        let news_rows = if has_news || list_rows > 0 { 1 + NEWS_ROWS } else { 0 };
        let room = painter.dialog(WIDTH, speech_rows + list_rows + news_rows, info.name);

        let beside = draw_portrait(painter, room, info.art);
        let y = painter.paragraph(beside, Colour::Sand, words);
        if let Some(verse) = verse {
            painter.verse(Rect { y: y + 1, ..beside }, Colour::Violet, verse);
        }
        let last_row = room.y + speech_rows + list_rows - 1;
        for (index, &choice) in choices.iter().enumerate() {
            let y = room.y + speech_rows + 1 + index as i16;
            let (row, at) =
                (Rect { y, height: last_row - y + 1, ..room }, (index, index == self.cursor.0));
            match choice {
                Choice::Service(service) => draw_service(service, view, painter, row, at),
                Choice::Sell => _ = painter.row(row, y, at.0, at.1).say(key::SERVICE_SELL),
            }
        }
        if has_news {
            draw_news(
                view,
                painter,
                Rect { y: room.bottom() + 1 - NEWS_ROWS, height: NEWS_ROWS, ..room },
            );
        }
        if !choices.is_empty() {
            let purse = painter.line(msg::Gold { gold: view.game.hero.gold as i32 });
            let mut pen = painter.at(room.right() - width_of(&purse) - 1, room.bottom() + 2);
            pen.ink(Colour::Yellow).write(" ").write(&purse).write(" ");
        }
    }
}
