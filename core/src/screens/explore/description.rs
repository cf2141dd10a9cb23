//! What the side panel says of a place on the map: its name, portrait, danger and description.

use crate::content::art::{self, ArtId};
use crate::content::{
    Animal, Arm, Colour, Device, Enemy, Item, Palette, SiteKind, Terrain, TextKey, key,
};
use crate::geometry::{Pos, Rect};
use crate::gfx::{Cell, Pen};
use crate::rules::{Actor, Being, Fight, Foe, Move, Odds};
use crate::screens::widgets::arms;
use crate::screens::widgets::foe::{elite_title, twist_rule, verdict_words};
use crate::screens::widgets::looks;
use crate::screens::widgets::moods::Mood;
use crate::screens::widgets::panel;
use crate::screens::widgets::scenery::{is_landmark, is_seen, is_shown, piles};
use crate::screens::words::devices::working_words;
use crate::screens::words::tasks::write_bearing;
use crate::screens::words::wording::{site_name, write_effect};
use crate::screens::{Painter, View};
use crate::text::{Message, msg};
use crate::world::Site;

/// Fills `room`, telling no more than the map shows at `pos`.
pub(super) fn draw_description(view: &View, painter: &mut Painter, room: Rect, pos: Pos) {
    let (game, world) = (view.game, &view.maps.world);
    let mut card = Card { view, painter, room, pos };
    let actor = game.actor_at(pos).map(|index| &game.actors[index]);
    let mut piles = piles(view).filter(|pile| pile.pos == pos && !is_landmark(view, pos));
    if let Some(actor) = actor.filter(|actor| is_shown(actor, view)) {
        card.actor(actor);
    } else if let Some(pile) = piles.next() {
        card.item(pile.stack.item, pile.stack.count, piles.count());
    } else if !is_seen(view, pos) {
        card.heading(Cell::BLANK, key::LOOK_UNSEEN);
        card.about(key::LOOK_UNSEEN_ABOUT);
    } else if let Some(site) = game.site(world).filter(|_| game.visit.is_some()) {
        card.tile(site);
    } else if let Some(site) = world.site_on(pos) {
        card.site(site);
    } else {
        card.terrain(world.terrain(pos));
    }
}

/// Writes down the panel. `room` is what is left of it.
struct Card<'a, 'p> {
    view: &'a View<'a>,
    painter: &'a mut Painter<'p>,
    room: Rect,
    pos: Pos,
}

impl Card<'_, '_> {
    fn go_to(&mut self, y: i16) {
        self.room = Rect { y, height: self.room.bottom() + 1 - y, ..self.room };
    }

    fn gap(&mut self) {
        self.go_to(self.room.y + 1);
    }

    fn row(&mut self) -> Pen<'_> {
        self.painter.grid.clipped |= self.room.height <= 0;
        self.gap();
        self.painter.at(self.room.x, self.room.y - 1)
    }

    fn say(&mut self, ink: Colour, message: Message) {
        let y = self.painter.paragraph(self.room, ink, message);
        self.go_to(y);
    }

    /// A cell of the map, and what it stands for.
    fn legend(&mut self, cell: Cell, ink: Colour, name: &str) {
        self.painter.grid.set(self.room.corner(), cell);
        let beside = Rect { x: self.room.x + 2, width: self.room.width - 2, ..self.room };
        let y = self.painter.wrap_text(beside, ink, name, false);
        self.go_to(y);
    }

    fn heading(&mut self, cell: Cell, name: TextKey) {
        self.heading_named(cell, &self.painter.line(name));
    }

    fn heading_named(&mut self, cell: Cell, name: &str) {
        self.legend(cell, Colour::Gold, name);
        let (from, to) = (self.view.game.here(), self.pos);
        write_bearing(self.row().skip(2), from, to);
    }

    fn portrait(&mut self, art: Option<ArtId>) {
        if let Some(art) = art {
            self.painter.picture(self.room, self.room.y + 1, art);
            self.go_to(self.room.y + 1 + art.height());
        }
    }

    fn arm(&mut self, arm: Arm) {
        arms::draw_picture(arm, self.view, self.painter, self.room.corner());
        self.go_to(self.room.y + crate::gfx::arms::HEIGHT);
    }

    fn about(&mut self, words: TextKey) {
        self.gap();
        self.say(Colour::Sand, words.into());
    }

    /// A gap and a paragraph, unless the card is too full for them.
    fn if_room(&mut self, ink: Colour, words: TextKey) {
        if self.painter.height_of(words, self.room.width) < self.room.height {
            self.gap();
            self.say(ink, words.into());
        }
    }

    fn actor(&mut self, actor: &Actor) {
        let being = actor.being;
        let portrait = match being {
            Being::Forage(item) => return self.item(item, 1, 0),
            Being::Foe(foe) => Some(foe.kind.info().art),
            Being::Person(person) => Some(person.info().art),
            Being::Chest { open: false, .. } => Some(art::PROP_CHEST),
            Being::Shard => Some(art::PROP_SHARD),
            _ => None,
        };
        let look = looks::look_of(being);
        match being {
            Being::Foe(foe) if foe.is_elite() => {
                let title = elite_title(foe, self.view.game, self.painter);
                self.heading_named(looks::being(being, self.painter.map_letters), &title);
            }
            _ => self.heading(looks::being(being, self.painter.map_letters), look.name),
        }
        if let Being::Person(person) = being
            && let Some((weapon, _)) = self.view.game.arms_of(person, &self.view.maps.world)
        {
            self.arm(weapon);
            self.say(weapon.quality().info().colour, arms::full_name(weapon));
        } else {
            self.portrait(portrait);
        }
        if let Some((foe, mood)) = actor.foe().zip(Mood::of(actor, self.view.game)) {
            return self.foe(foe, &mood, look.about);
        }
        self.gap();
        match being {
            Being::Person(_) => self.say(Colour::Lime, key::LOOK_FRIENDLY.into()),
            Being::Animal(animal) => self.animal(animal),
            _ => self.say(Colour::Lime, key::LOOK_HARMLESS.into()),
        }
        self.about(look.about);
    }

    /// The fight is the one that there would be from where the hero stands.
    fn foe(&mut self, foe: Foe, mood: &Mood, about: TextKey) {
        let game = self.view.game;
        let fight = game.line_up(foe, game.actor_at(self.pos), game.here(), self.view.maps);
        let mut pen = self.row();
        if let Some(sign) = mood.sign {
            pen.ink(mood.colour).symbol(sign).skip(1);
        }
        pen.ink(mood.colour).say(mood.name);
        self.odds_against(foe, &fight);
        self.twist(foe);
        self.company(foe, &fight);
        let is_plain = !foe.is_elite() && foe.band().is_none();
        mood.about.into_iter().for_each(|words| self.if_room(mood.colour, words));
        is_plain.then(|| self.if_room(Colour::Sand, about));
    }

    fn odds_against(&mut self, foe: Foe, fight: &Fight) {
        let game = self.view.game;
        let (word, ink) = verdict_words(fight.verdict(game));
        self.row().say(msg::LevelShort { level: foe.level.into() }).skip(1).ink(ink).say(word);
        let (hp, most) = (foe.hp(game.difficulty).into(), foe.max_hp(game.difficulty).into());
        panel::write_meter(&mut self.row(), key::STAT_HP, hp, most, Colour::Red);
        if game.outclasses(foe) {
            return self.say(Colour::Silver, key::LOOK_FLEES.into());
        }
        let (damage, hp) = (fight.threat(game).into(), game.hero.hp.into());
        self.row().say(msg::LookItsBlow { damage, hp });
        let damage = fight.damage_of(Move::Attack, game).into();
        self.row().say(msg::LookYourBlow { damage });
    }

    /// A boss's, if the hero knows it.
    fn twist(&mut self, boss: Foe) {
        match self.view.game.known_twist(boss) {
            Some(twist) => self.say(Colour::Gold, twist_rule(twist).into()),
            None if boss.twist.is_some() => self.say(Colour::Grey, key::LOOK_TWIST_UNKNOWN.into()),
            None => {}
        }
    }

    /// An elite's affixes, the rest of a band and any who would join, and what the place would do.
    fn company(&mut self, foe: Foe, fight: &Fight) {
        for affix in foe.affixes() {
            self.row().ink(Colour::Gold).write("★ ").say(affix.info().name);
        }
        for (condition, _) in fight.target().conditions.active() {
            self.row().ink(condition.info().colour).write("^ ").say(condition.info().name);
        }
        if let Some(band) = foe.band() {
            self.say(Colour::Sand, band.info().name.into());
        }
        let mut is_first_to_join = true;
        for (slot, member) in fight.foes().filter(|it| it.0 != fight.target.into()) {
            if fight.combatants[slot].actor.is_some() && core::mem::take(&mut is_first_to_join) {
                self.row().ink(Colour::Orange).say(key::LOOK_JOINED_BY);
            }
            self.inhabitant(
                looks::being(Being::Foe(member), self.painter.map_letters),
                member.kind.info().name,
            );
        }
        let space = fight.scene.space.info().words.as_ref().filter(|_| fight.is_outnumbered());
        let ground = fight.scene.foe_ground.map(|ground| ground.info());
        let gists = [space.map(|it| (it.gist, it.colour)), ground.map(|it| (it.gist, it.colour))];
        for (words, ink) in gists.into_iter().flatten() {
            if self.room.height > 0 {
                self.row().ink(ink).say(words);
            }
        }
    }

    fn animal(&mut self, animal: Animal) {
        self.say(Colour::Lime, key::LOOK_GAME.into());
        for &(item, count) in animal.info().yields {
            self.row().skip(1).number(count).write("× ").say(item.info().name);
        }
    }

    /// `others` is how many piles lie under it.
    fn item(&mut self, item: Item, count: u8, others: usize) {
        let (info, hero) = (item.info(), &self.view.game.hero);
        if let Some(arm) = item.arm() {
            self.heading_named(looks::PILE, &self.painter.line(arms::full_name(arm)));
            self.arm(arm);
        } else {
            self.heading(looks::PILE, info.name);
            self.portrait(Some(info.art));
            self.gap();
        }
        write_effect(&mut self.row(), item, hero);
        self.say(Colour::Silver, msg::LookPile { count: count.into() }.into());
        if others > 0 {
            self.say(Colour::Silver, msg::LookMorePiles { count: others as i32 }.into());
        }
        self.about(info.about);
    }

    fn odds(&mut self, odds: Option<Odds>) {
        self.gap();
        match odds.map(|odds| (odds.percent() as i32, odds.steps as i32)) {
            Some((percent @ 1.., steps)) => {
                self.say(Colour::Orange, msg::LookOdds { percent, steps }.into());
            }
            _ => self.say(Colour::Lime, key::LOOK_NO_AMBUSH.into()),
        }
    }

    fn terrain(&mut self, terrain: Terrain) {
        let (game, world) = (self.view.game, &self.view.maps.world);
        self.heading(looks::terrain(terrain, false)[1], terrain.look().name);
        self.about(terrain.look().about);
        if let Some(ground) = terrain.info().ground.map(|ground| ground.info()) {
            self.row().ink(ground.colour).say(ground.gist);
        }
        let odds = game.odds_on(terrain);
        self.odds(Some(odds));
        if odds.percent() > 0 {
            let level = game.least_roamer_level(self.pos, world).into();
            self.say(Colour::Silver, msg::LookFoes { level }.into());
            self.gap();
            for enemy in Enemy::of(odds.home) {
                self.inhabitant(looks::enemy(enemy, self.painter.map_letters), enemy.info().name);
            }
        }
        for &animal in Animal::ALL.iter().filter(|animal| animal.info().homes.contains(&terrain)) {
            self.inhabitant(
                looks::being(Being::Animal(animal), self.painter.map_letters),
                animal.info().name,
            );
        }
    }

    fn inhabitant(&mut self, cell: Cell, name: TextKey) {
        self.legend(cell, Colour::Silver, &self.painter.line(name));
    }

    fn site(&mut self, site: &Site) {
        let (game, look) = (self.view.game, site.kind.look());
        self.heading_named(looks::site(site.kind), &site_name(self.painter.text, game.seed, site));
        self.gap();
        if site.kind != SiteKind::Ashenfell {
            self.row().ink(Colour::White).say(look.name);
            self.row().say(site.kingdom.name());
        }
        match game.danger_inside(site, &self.view.maps.world) {
            Some(level) => self.say(Colour::Orange, msg::LookFoes { level: level.into() }.into()),
            None => self.say(Colour::Lime, key::LOOK_NO_AMBUSH.into()),
        }
        self.about(look.about);
        // What lies under a castle is for the player to find out.
        if let Some(boss) = game
            .boss_of(site)
            .filter(|_| matches!(site.kind, SiteKind::BossCave | SiteKind::Ashenfell))
        {
            self.gap();
            self.inhabitant(
                looks::enemy(boss.kind, self.painter.map_letters),
                boss.kind.info().name,
            );
            self.row().skip(2).say(msg::LevelShort { level: boss.level.into() });
            self.twist(boss);
        }
    }

    fn device(&mut self, device: &Device) {
        for &working in device.workings {
            if let Some((words, ink)) = working_words(working, device, self.view.game) {
                self.say(ink, words);
            }
        }
    }

    fn tile(&mut self, site: &Site) {
        let (floor, tile) = (&self.view.maps.floor, self.view.maps.floor.tile(self.pos));
        let (info, palette) = (tile.info(), Palette::of(site.kind, site.kingdom, site.ground));
        self.heading(looks::tile(tile, tile.colour_in(&palette), false)[1], info.name);
        self.portrait(tile.portrait());
        match self.view.game.stairs_on(floor).find(|stairs| stairs.0 == self.pos) {
            Some((_, way)) => {
                self.gap();
                self.row()
                    .ink(way.info().colour)
                    .symbol(way.info().glyph)
                    .skip(1)
                    .say(way.info().name);
                self.about(way.info().about);
            }
            None => self.about(info.about),
        }
        if let Some(device) = tile.device() {
            self.device(device);
        }
        match info.ground.map(|ground| ground.info()) {
            Some(ground) => self.if_room(ground.colour, ground.about),
            None if info.walkable
                && floor.set_piece_at(self.pos).is_none()
                && !tile.is_hazard() =>
            {
                self.odds(self.view.game.odds_inside(self.pos, self.view.maps))
            }
            None => {}
        }
        if info.action.is_none() && self.view.game.is_narrow(self.pos, self.view.maps) {
            self.if_room(Colour::Lime, key::ABOUT_NARROW);
        }
        let room = floor.set_piece_at(self.pos).or(floor.room_at(self.pos));
        // A wall belongs to no room, so that a secret door cannot differ from its neighbours.
        if let Some(room) = room.filter(|_| !info.opaque && self.room.height > 2) {
            self.gap();
            panel::rule(self.painter, self.room.y, Some(room.kind.info().name));
            self.if_room(Colour::Sand, room.kind.info().about);
        }
    }
}
