thinking = Thinking…
thinking-verdict = Can this still be won? Thinking…
thinking-deal = Looking for such a deal…

## Verdicts

verdict-win = This game can be won.
verdict-luck = This game can’t be won without the shuffle, and the shuffle seldom helps.
verdict-loss = This game can’t be won any more.
verdict-unknown = It is not known whether this game can be won: the search ran out of time.
peeking = (This peeks at the undealt cards.)

## Reasons for a hint

reason-winning-line = It leads to a win{ with-rays }.
reason-winning-line-holds-back = Leaving the playable cards where they are leads to a win{ with-rays }.
reason-uncovers = It uncovers the { $object }.
reason-makes-room = The { $object } can follow it.
reason-best-found = It looks best, judging by the cards on the table.
reason-hold-back = It looks better to hold the playable cards back.
reason-nothing-to-play = No card can be played.
reason-dead-end = It is a dead end, so only the shuffle is left.

## Review

review-won = This game is won.
review-never-winnable = From the very start, this deal could not be won without the shuffle.
review-no-win-found = No win was found, even from the start. That doesn’t prove that there is none.
review-turned = The win was lost at move { $number }. You chose to { $played }; a winning way was to { $better }.
review-turned-to-luck = After move { $number } there was no win without the shuffle. You chose to { $played }; a winning way was to { $better }.
review-turned-unproved = You could still win at move { $number }: the way was to { $better }. You chose to { $played }, and no win was found after that, though one may exist.
review-in-sight = Every card was in sight by then.
review-hidden = You couldn’t see everything: some cards were still undealt.
review-returned = From here the game can be won{ with-rays }.
