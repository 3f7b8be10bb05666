//! The coach's words. They say "about" and "usually", and name cards as the table shows them.

use luchi_rules::{Piece, Position};
use luchi_solver::{Contrast, Difference, Goals, Praise, Tip};

use super::{Argument, Words, capitalise, sentences};
use crate::adviser::BetterWay;
use crate::values::Phrase;

const STARS: usize = 3;

impl Words {
    /// `★★☆`.
    pub fn stars(earned: u8) -> String {
        "★".repeat(earned.into()) + &"☆".repeat(STARS.saturating_sub(earned.into()))
    }

    /// A message about a deal's `$target`, which is 0 where any win will do, and its `$great` score.
    pub fn goals(self, key: &'static str, goals: Goals) -> String {
        let target = goals.target.unwrap_or(0);
        self.phrase(&Phrase::new(key).with("target", target).with("great", goals.great))
    }

    /// A tip about the position that the player `faced`: the better step, and why.
    pub fn tip(self, faced: &Position, tip: &Tip) -> String {
        self.better_way(faced, &tip.into())
    }

    /// A message about so many tenths of a ray, as a rough `$amount`.
    pub fn about_rays(self, key: &str, tenths: u8) -> String {
        self.say_with(key, &[("amount", self.amount(tenths.into()).into())])
    }

    /// The choice that the player made best.
    pub fn praise(self, praise: &Praise) -> String {
        let Contrast { waits, better_card, worse_card, .. } = praise.contrast;
        let [better, worse] = [better_card, worse_card].map(|it| it.map(Piece::card));
        let key = match better {
            _ if waits => "praise-wait",
            _ if better == worse => "praise-same-cards",
            _ => "praise-choice",
        };
        let [better, worse] =
            [better, worse].map(|it| it.map(|it| self.short_card(it)).unwrap_or_default());
        self.say_with(key, &[("better", better.into()), ("worse", worse.into())])
    }

    pub(crate) fn better_way(self, faced: &Position, way: &BetterWay) -> String {
        let reason = match &way.contrast {
            Some(contrast) => self.contrast(faced, contrast),
            None => {
                self.say_with("course-better", &[("step", self.step(faced, &way.better).into())])
            }
        };
        let habit = way.habit.map(|it| self.say(&format!("reason-habit-{}", it.name())));
        sentences([Some(reason), habit])
    }

    /// What holds of the better step and not of the other.
    pub(super) fn contrast(self, faced: &Position, contrast: &Contrast) -> String {
        let Contrast { kind, better, worse, .. } = contrast;
        let key = match kind {
            Difference::Chain { .. } => "contrast-chain",
            Difference::Reaches { .. } => "contrast-reaches",
            Difference::Middle => "contrast-middle",
            Difference::Blocks => "contrast-blocks",
            Difference::Uncovers => "contrast-uncovers",
            Difference::Hasty => "contrast-hasty",
            Difference::Strands { .. } => "contrast-strands",
            Difference::Stuck => "contrast-stuck",
            _ => "contrast-frees",
        };
        let nth = |cards: &[Piece], index: usize| -> Argument {
            cards.get(index).map(|it| self.short_card(it.card())).unwrap_or_default().into()
        };
        let [good, bad] = self.rival_cards(faced, contrast);
        let if_better = match (contrast.waits, contrast.better_card) {
            (false, Some(_)) => "if-played",
            (true, Some(_)) => "if-awaited",
            (_, None) => "if-held",
        };
        let clause =
            |key, card: &String| self.say_with(key, &[("card", card.clone().into())]).into();
        let if_worse = if contrast.worse_card.is_some() { "if-played" } else { "if-moved-on" };
        let blanks = [
            ("better", clause(if_better, if good.is_empty() { &bad } else { &good })),
            ("worse", clause(if_worse, &bad)),
            ("count", better.len().into()),
            ("fewer", worse.len().into()),
            ("more", better.len().saturating_sub(worse.len()).into()),
            ("gained", nth(better, 0)),
            ("first", nth(worse, 0)),
            ("second", nth(worse, 1)),
            ("third", nth(worse, 2)),
        ];
        // A clause may open either sentence.
        self.say_with(key, &blanks).split_inclusive(". ").map(capitalise).collect()
    }

    /// The better card and the worse, each with its place if they are alike.
    fn rival_cards(self, faced: &Position, contrast: &Contrast) -> [String; 2] {
        let pieces = [contrast.better_card, contrast.worse_card];
        let places = pieces.map(|piece| faced.layout().find(|it| Some(it.1) == piece));
        let name = |found: Option<(_, Piece)>| {
            let (place, card) =
                found.map(|(place, piece)| (place, self.short_card(piece.card())))?;
            Some(match places {
                [Some(one), Some(other)] if one.1.card() == other.1.card() => {
                    let is_one_line = one.0.line == other.0.line;
                    format!(
                        "{card} ({})",
                        if is_one_line { self.place(place) } else { self.line(place.line) }
                    )
                }
                _ => card,
            })
        };
        places.map(|it| name(it).unwrap_or_default())
    }

    /// Rounded down, but for the last tenths of the first ray.
    pub(super) fn amount(self, tenths: usize) -> String {
        self.say_with(
            "amount",
            &[("count", (if tenths < 8 { 0 } else { (tenths / 10).max(1) }).into())],
        )
    }
}
