//! Digs a floor's rooms and the ways between them, in the manner of its act.

use super::network::{Network, Room, Use, middle_of};
use crate::content::Tile;
use crate::content::descent::Layout;
use crate::geometry::{Direction, Rect};
use crate::world::interior::builder::{Builder, spanning};
use crate::world::interior::cave;

pub fn wall_of(layout: Layout) -> Tile {
    match layout {
        Layout::Caverns => Tile::Rock,
        Layout::Glades | Layout::Halls => Tile::Wall,
    }
}

pub fn dig(builder: &mut Builder, network: &Network, layout: Layout) {
    for room in &network.rooms {
        match (layout, room.role) {
            (Layout::Glades, Use::Landing | Use::Passage | Use::Side) => {
                open(builder, room.rect.inset(-1, -1), 2, layout)
            }
            _ => open(builder, room.rect, 0, layout),
        }
    }
    let links = || {
        let room = |index: u8| &network.rooms[usize::from(index)];
        network.links.iter().map(move |&(from, to)| (room(from), room(to)))
    };
    for (from, to) in links() {
        let way = spanning(middle_of(from.cell), middle_of(to.cell));
        match layout {
            Layout::Caverns => cave::tunnel(builder, from.rect.centre(), to.rect.centre()),
            Layout::Glades => open(builder, way.inset(-1, -1), 0, layout),
            Layout::Halls => open(builder, way, 0, layout),
        }
    }
    match layout {
        Layout::Caverns => cave::erode(builder),
        Layout::Glades => {}
        Layout::Halls => links().for_each(|(from, to)| {
            hang_door(builder, from, to);
            hang_door(builder, to, from);
        }),
    }
}

fn open(builder: &mut Builder, rect: Rect, bevel: i16, layout: Layout) {
    // Erosion finds its rock where there is nothing yet.
    if layout != Layout::Caverns {
        builder.underlay(rect.inset(-1, -1), bevel, wall_of(layout));
    }
    builder.fill_bevelled(
        rect,
        bevel,
        if layout == Layout::Glades { Tile::Grass } else { Tile::Floor },
    );
}

/// In the wall of `room`, where the corridor leaves for `other`. The last room's is locked.
fn hang_door(builder: &mut Builder, room: &Room, other: &Room) {
    let leads_there = |way: &Direction| room.cell.step(*way) == other.cell;
    let Some(way) = Direction::ALL.into_iter().find(leads_there) else { return };
    let mut pos = middle_of(room.cell);
    while room.rect.contains(pos) {
        pos = pos.step(way);
    }
    builder.door(pos, way, if room.role == Use::End { Tile::LockedDoor } else { Tile::Door });
}
