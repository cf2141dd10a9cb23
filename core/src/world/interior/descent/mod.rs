//! A floor of the Descent: a few rooms on a grid, from the landing in the west to the stairs in the
//! east. The act says how they are dug and dressed, and the stairs above what one of them holds.

mod digging;
mod features;
mod network;

use super::builder::{Builder, Piece};
use super::fittings::{BOSS, CHEST, ENEMY, KEY, RICH_CHEST};
use super::furnish::{Frame, Place};
use super::set_piece::SetPiece;
use crate::content::descent::{Act, Layout, Way};
use crate::content::{RoomKind, Tile};
use crate::geometry::{Direction, Pos, Rect};
use network::{Network, Use};

/// What a floor is to hold.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub way: Way,
    pub foes: u8,
    pub stairs: u8,
    pub has_boss: bool,
    pub traps: u8,
    pub set_piece: Option<SetPiece>,
}

pub(super) fn build(builder: &mut Builder, plan: Plan) {
    let layout = Act::on(builder.site.ground).info().layout;
    builder.begin(network::WIDTH, network::HEIGHT);
    let network = Network::new(&mut builder.rng);
    digging::dig(builder, &network, layout);

    let (landing, end) = (network.room_for(Use::Landing), network.room_for(Use::End));
    builder.floor.entrance = landing.centre();
    builder.reserve(landing.centre());
    set_stairs(builder, end, plan.stairs, layout);
    let end = Frame::new(end, Direction::East);
    if plan.has_boss {
        builder.name(end.rect, RoomKind::Lair);
        builder.furnish(&end, LAIR);
    }
    let feature = Frame::new(network.room_for(Use::Feature), Direction::North);
    if let Some(kind) = plan.way.info().room {
        builder.name(feature.rect, kind);
        builder.furnish(&feature, features::of(plan.way));
    }
    let is_plain = |role: Use| match role {
        Use::Landing => false,
        Use::Feature => plan.way.info().room.is_none(),
        Use::End => !plan.has_boss,
        Use::Passage | Use::Side => true,
    };
    stock(builder, &network, &is_plain, plan.foes, layout);
    for room in network.rooms.iter().filter(|it| is_plain(it.role) || it.role == Use::Landing) {
        features::dress(builder, &Frame::new(room.rect, Direction::North), layout);
    }
    if let Some(piece) = plan.set_piece {
        builder.add_set_piece(piece);
    }
    if layout == Layout::Caverns {
        builder.add_doorways();
    }
    builder.lay_traps(plan.traps);
}

const LAIR: &[(Piece, Place)] = &[
    (BOSS, Place::Centre),
    (RICH_CHEST, Place::Nook),
    (Piece::Fixture(Tile::Brazier), Place::FrontPair(2, 1)),
    (Piece::Fixture(Tile::Bones), Place::Litter(15)),
];

/// They are set side by side in the east wall, where there is room for their labels beyond.
fn set_stairs(builder: &mut Builder, room: Rect, count: u8, layout: Layout) {
    let first = Pos::new(room.right() + 1, room.centre().y - 1);
    builder.floor.stairs_down = (count > 0).then_some(first);
    for row in 0..count.into() {
        builder.floor.set_tile(first.offset(0, row), Tile::StairsDown);
        builder.floor.set_tile(first.offset(1, row), digging::wall_of(layout));
        builder.block_and_keep_a_way_to(first.offset(0, row));
    }
}

/// Deals foes and treasure round the plain rooms. Foes come two to a room where they can, so that
/// one who is woken may bring the other.
fn stock(
    builder: &mut Builder,
    network: &Network,
    is_plain: &dyn Fn(Use) -> bool,
    foes: u8,
    layout: Layout,
) {
    let mut rooms = network.rooms.clone();
    rooms.retain(|room| is_plain(room.role));
    builder.rng.shuffle(&mut rooms);
    let frame = |rect: Rect| Frame::new(rect, Direction::North);
    let pairs = rooms
        .iter()
        .enumerate()
        .flat_map(|(index, room)| core::iter::repeat_n(room, if index == 0 { 2 } else { 1 }));
    for room in pairs.cycle().take(foes.into()) {
        builder.arrange(&frame(room.rect), ENEMY, Place::Anywhere(1));
    }
    for room in rooms.iter().take(2) {
        builder.arrange(&frame(room.rect), CHEST, Place::Nook);
    }
    let open = rooms.iter().filter(|room| room.role != Use::End);
    if let Some(room) = builder.rng.choose(open).filter(|_| layout == Layout::Halls) {
        builder.arrange(&frame(room.rect), KEY, Place::Nook);
    }
}
