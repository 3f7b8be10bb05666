## Goals and stars

goal = { $target ->
    [0] Target: win
   *[other] Target: { $target }
}
goals-about = { $target ->
    [0] This deal is hard, so any win earns two stars.
   *[other] A win earns one star, and with { $target } or more rays, two.
} For three stars, keep { $great }.
stars-none = You gathered { $count } cards of 104.
stars-one = The target was { $target }. About half of careful games reach it.
stars-two = { $target ->
    [0] Careful play seldom wins this deal.
   *[other] You reached the target of { $target }.
} Three stars take { $great }.
stars-three = Only about one careful game in ten does so well.
won-banner-target = Well played!
won-banner-great = Brilliant!
praise-choice = Playing { $better } rather than { $worse } was a fine choice.
praise-same-cards = Of the two { $better }, you took the right one.
praise-wait = You did well to hold { $worse } back.

## Tips

amount = { $count ->
    [0] half a ray
    [one] a ray
   *[other] { $count } rays
}
tip-look-past-card = Here you played { $first }. Another move is usually worth { $amount } more. Can you find it?
tip-look-past-button = Here you moved on. Another move is usually worth { $amount } more. Can you find it?
tip-try-again = Not that one. Try another.
tip-found = That’s it!
tip-found-another = That is as good! Here is the coach’s way.
tip-none = The coach has no tip for this game.
offer-tip = The coach’s tip
offer-next-tip = Another tip
offer-course = Practise this habit
offer-show-me = Show me
offer-to-result = Back to the result

## The coach during play

offer-coach = Warn me during play
coach-on = The coach will speak up when a move costs a ray. You can turn that off in Settings.
coach-warning = That move usually costs about { $amount }. Take it back?
offer-heed = Take it back
offer-keep = Keep it

## What tells two moves apart. Each must be true of the better move, and not of the other.

if-played = after { $card }
if-awaited = if you play { $card } later instead
if-held = if you hold { $card } back
if-moved-on = if you move on
contrast-chain = { $better }, { $count ->
    [one] one more of the suit follows
   *[other] { $count } more of the suit follow
}. { $worse }, { $fewer ->
    [0] none
   *[other] only { $fewer }
}.
contrast-frees = { $better }, you soon gather { $more ->
    [one] one card
   *[other] { $more } cards
} more than { $worse }.
contrast-reaches = { $better }, you get to { $gained }. { $worse }, it stays covered.
contrast-middle = { $better }, the suit grows both ways from its middle. { $worse }, nearly all of it must go one way.
contrast-blocks = { $worse }, you need { $first } first, but { $second } lies on it. { $better }, they go in the right order.
contrast-uncovers = { $better }, { $gained } is uncovered, which you need sooner than anything uncovered { $worse }.
contrast-hasty = { $worse }, a ray goes out. { $better }, it is still lit{ $count ->
    [0] {""}
    [one] , and one more card follows
   *[other] , and { $count } more cards follow
}.
contrast-strands = { $better }, { $gained } is gathered in time. { $worse }, it can’t be.
contrast-stuck = { $worse }, { $first } is stuck behind { $second } and { $third }. { $better }, nothing is.
