use crate::moves::Move;
use crate::position::Position;

/// One step of the first-card player, the yardstick for careless play: the first playable card
/// with the transfers that it needs, or else `next`, or else `shuffle`. `None` once the game is over.
pub fn first_card_step(position: &Position) -> Option<Vec<Move>> {
    if let Some((place, _)) = position.playable().next() {
        return position.shortest_play(place);
    }
    let onward = [Move::Next, Move::Shuffle].into_iter().find(|&on| position.check(on).is_ok())?;
    Some(vec![onward])
}
