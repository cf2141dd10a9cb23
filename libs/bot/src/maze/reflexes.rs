//! How the pilot plays each of the maze's four games: what to press in this frame, if anything.

use caldoria_core::geometry::{Direction, Pos};
use caldoria_core::trials::arcade::{Arcade, Bomber, Button, Dodge, FIELD, Flappy, Snake, State};

pub fn next_press(arcade: &Arcade) -> Option<Button> {
    match &arcade.state {
        State::Dodge(game) => dodge(game).map(Button::Arrow),
        State::Bomber(game) => bomb(game).then_some(Button::Fire),
        State::Snake(game) => slither(game).map(Button::Arrow),
        State::Flappy(game) => flap(game).then_some(Button::Fire),
    }
}

/// Makes for the middle of the gap two rows ahead.
fn dodge(game: &Dodge) -> Option<Direction> {
    let (left, width) = game.gaps[game.player.y as usize - 2];
    match i16::from(2 * left + width - 1) - 2 * game.player.x {
        2.. => Some(Direction::East),
        ..=-2 => Some(Direction::West),
        _ => None,
    }
}

/// Bombs only the tallest towers.
fn bomb(game: &Bomber) -> bool {
    let tallest = game.towers.iter().map(|tower| tower.1).max().unwrap_or(0);
    let below = game.towers[game.plane.x as usize].1;
    game.bomb.is_none() && below > 0 && below + 1 >= tallest
}

/// Takes the safe way that leads nearest the food.
fn slither(game: &Snake) -> Option<Direction> {
    let is_free = |pos: Pos| Snake::PEN.contains(pos) && game.tail().all(|tail| tail != pos);
    let ways = Direction::ALL.into_iter().filter(|&way| is_free(game.head.step(way)));
    let best = ways.min_by_key(|&way| {
        let next = game.head.step(way);
        let is_cramped = next.neighbours().into_iter().filter(|&pos| is_free(pos)).count() < 2;
        (is_cramped, next.steps_to(game.food), way != game.heading)
    });
    best.filter(|&way| way != game.heading)
}

/// Flaps on sinking to the foot of the next gap.
fn flap(game: &Flappy) -> bool {
    let gate = game.gates.iter().find(|gate| gate.x >= game.player().x);
    let floor = gate.map_or(FIELD.height / 2, |gate| gate.top + gate.gap - 1 - gate.gap / 4);
    game.player().y >= floor && game.speed > -8
}
