//! A bounded best-first search over pushes. Its solutions need not be the shortest.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use caldoria_core::geometry::{Direction, Pos};
use caldoria_core::trials::vault::{Board, Squares};

/// The bounds count pushes tried, so that every machine gives the same verdicts.
const TRIES_PER_LEVEL: u32 = 1_000_000;
const TRIES_PER_PACK: u32 = 20_000_000;

#[derive(Debug, PartialEq)]
pub enum Verdict {
    /// In the usual notation: `u r d l` are steps, and capitals are pushes.
    Solved(String),
    Impossible,
    Unknown,
}

pub struct Solver {
    tries_left: u32,
}

/// The state after a push.
struct Node {
    boxes: Squares,
    player: Pos,
    pushes: u32,
    /// The node before, and the way of the push.
    cause: Option<(usize, Direction)>,
}

impl Solver {
    pub fn new() -> Self {
        Self { tries_left: TRIES_PER_PACK }
    }

    pub fn solve(&mut self, start: &Board) -> Verdict {
        let last_try = self.tries_left.saturating_sub(TRIES_PER_LEVEL);
        let floor = start.floor();
        let live = floor.leading_to(&start.goals);
        let mut nodes =
            vec![Node { boxes: start.boxes, player: start.player, pushes: 0, cause: None }];
        let (mut queue, mut seen) = (BinaryHeap::from([(Reverse(0), 0)]), HashSet::new());
        while let Some((_, index)) = queue.pop() {
            let Node { boxes, player, pushes, .. } = nodes[index];
            if boxes == start.goals && pushes > 0 {
                return Verdict::Solved(spell(start, &nodes, index));
            }
            // Where in a room the player stands makes no difference.
            let room = floor.without(&boxes).joined_to(player);
            if !seen.insert((boxes, room.positions().next())) {
                continue;
            }
            for (from, way) in boxes.positions().flat_map(|at| Direction::ALL.map(|way| (at, way)))
            {
                let mut board = Board { boxes, player: from.step(way.opposite()), ..*start };
                if !room.has(board.player) || !live.has(from.step(way)) {
                    continue;
                }
                if self.tries_left == last_try {
                    return Verdict::Unknown;
                }
                self.tries_left -= 1;
                if board.step(way).is_some() && board.wedged().is_empty() {
                    queue.push((Reverse(pushes + 3 * estimate(&board)), nodes.len()));
                    let cause = Some((index, way));
                    nodes.push(Node {
                        boxes: board.boxes,
                        player: from,
                        pushes: pushes + 1,
                        cause,
                    });
                }
            }
        }
        Verdict::Impossible
    }
}

/// Pairs the loose boxes with the empty goals in reading order, and sums their distances.
fn estimate(board: &Board) -> u32 {
    let (loose, empty) = (board.boxes.without(&board.goals), board.goals.without(&board.boxes));
    loose.positions().zip(empty.positions()).map(|(from, to)| from.steps_to(to)).sum()
}

/// The moves that lead to a node.
fn spell(start: &Board, nodes: &[Node], mut index: usize) -> String {
    let (floor, mut moves) = (start.floor(), String::new());
    while let Some((before, way)) = nodes[index].cause {
        let behind = nodes[index].player.step(way.opposite());
        let steps = walk(&floor.without(&nodes[before].boxes), nodes[before].player, behind);
        moves = format!("{steps}{}{moves}", letter(way).to_ascii_uppercase());
        index = before;
    }
    moves
}

fn walk(free: &Squares, from: Pos, to: Pos) -> String {
    let (mut queue, mut unseen) = (VecDeque::from([(from, String::new())]), *free);
    while let Some((pos, steps)) = queue.pop_front() {
        if pos == to {
            return steps;
        }
        for way in Direction::ALL {
            if unseen.has(pos.step(way)) {
                unseen.flip(pos.step(way));
                queue.push_back((pos.step(way), format!("{steps}{}", letter(way))));
            }
        }
    }
    unreachable!("a push is tried only from the player's own room")
}

fn letter(way: Direction) -> char {
    ['u', 'r', 'd', 'l'][way as usize]
}
