## Names

rank-index = { $rank ->
    [1] A
    [11] J
    [12] Q
    [13] K
   *[other] { $rank }
}
suit-name = { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
}
suit-subject = { suit-name }
card-name = { $rank ->
    [1] ace
    [11] jack
    [12] queen
    [13] king
   *[other] { $rank }
} of { suit-name }
card-object = { card-name }
card-covered = covered
card-playable = can be played
card-depth = card { $number }
card-spends-chance = spends its suit’s one chance, leaving the { $needed } to come next
card-blamed = the move that you made
card-lands = will go to { $line }
column = column { $number }
extra-row = extra row { $number }
column-heading = { $number }
row-heading = Row { $number }
coming-row-heading = Will be row { $number }
place = { $line }, card { $number }
line-label = { $line }, { $count ->
    [0] empty
    [one] { $count } card
   *[other] { $count } cards
}
line-label-open = { line-label }, open
pile-name = { $suit }, { $direction ->
    [up] going up
   *[down] going down
}
pile-needs = needs the { $card } next
pile-complete = complete
pile-met = met its partner: takes any rank
suit-note = The { $suit } are lit. Needed next: { $needed }.
suit-note-met = The { $suit } are lit. Any one of them fits now.
suit-note-complete = All the { $suit } are home.
stock = { $count ->
    [0] The stock is empty
    [one] { $count } card in the stock
   *[other] { $count } cards in the stock
}
title-numbered = Deal { $number }, { $rules }
title-typed = Your own pack, { $rules }
rules-with-refill = { $name } with refill
stage-deal = Deal
stage-tour = Tour
stage-dissolve = Dissolve
stage-shuffled = Shuffle

## The main button and the offers

main-deal = Deal row { $number }
main-refill = Fill up and deal
main-visit = Open column { $number }
main-skip = Skip to column { $number }
main-end-tour = End the tour
main-dissolve = Dissolve column { $number }
main-shuffle = Shuffle
main-shuffle-spent = The shuffle is spent
main-new-game = New game
main-pause = Pause
main-resume = Play
main-play-on = Play on for me
main-start-playing = Start playing
main-play-from-here = Play on from here
offer-finish = Finish the game
offer-review = Where did it go wrong?
offer-go-back = Go back to where it could be won
offer-show-turning = Show move { $number }
offer-return = Back to my unfinished game
offer-leave = Back to my game
offer-leave-lesson = Leave the lesson
offer-stop-thinking = Stop thinking

## What is allowed now

guide-deal = Play the uncovered card of any column: up from an ace or down from a king, in suit.
guide-tour = Column { $column } is open: any of its cards can be played, as can the uncovered card of every other.
guide-dissolve-open = Column { $column } is open. When you are done, its cards go to the dashed places.
guide-dissolve-closed = Play uncovered cards. Then the leftmost column’s cards go to the dashed places.
guide-extra-rows = The columns are gone. Play the last two cards of any extra row.
guide-dead-end = A dead end. You may shuffle the extra rows into one, just once.
guide-shuffled = The last chance: play the last two cards of the row.
guide-won = All 104 cards are home. You have won!
guide-won-watched = All 104 cards are home: this game was won.
guide-won-in = You have won, in { $time }!
guide-won-unaided = You have won, in { $time }, with no undo and no hints!
guide-lost = No card can be played, and { $count } { $count ->
    [one] is
   *[other] are
} left. This game is lost.
guide-playback = Watching: step { $done } of { $total }. Undo and Redo go one step at a time.
guide-flashback = Before move { $number }. The cross marks your move.
guide-flashback-better = { guide-flashback } The arrow marks a better one.
guide-won-line = This is how your win ended. Your new attempt is waiting.
piles-met = The two piles of { $suit } have met: any card of that suit fits now, but only one.
decision = Only one striped card of a suit can be played. Next would come { $choices }.
decision-and-more = { decision } And there are others.
decision-choice = { $needed } after { $card }
nothing-to-play = No card can be played just now.
nothing-to-skip = There is no column to skip just now.
choice-is-yours = Where two piles have met, the choice of card is left to you.
too-soon-to-finish = It is too soon to finish: playing cards alone won’t do it.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
only-watching = You are watching. Go back to your game to play.
flashback-only-looking = You are looking back. To play from here, press the big button.
leave-first = Go back to your own game first.
typed-not-understood = That is neither a card nor a move.
typed-not-on-table = No { $card } lies in a column or an extra row.
typed-twins = Either { $card } can be played. Which one?

## Steps, as clauses

step-play = play the { $object } from { $line }
step-transfer = transfer the { $object }
step-onward = press “{ $button }”
step-tour-on = go on with the tour

## Announcements for those who can’t see the cards move

announce-play = { $card } played { $direction }{ $count ->
    [0] {""}
    [one] , after { $count } transfer
   *[other] , after { $count } transfers
}.
announce-transfer = { $card } transferred to the { $direction } pile.
announce-many = { $count ->
    [one] { $count } card
   *[other] { $count } cards
} played.
announce-deal = Cards dealt: { $count }. Left in the stock: { $stock }.
announce-visit = Column { $number } is open.
announce-tour-over = The tour is over.
announce-dissolve = Column { $number } is dissolved.
announce-overflow = Column { $number } is dissolved, leaving extra row { $row }.
announce-shuffle = The extra rows are shuffled into one.
announce-undone = Taken back.
announce-step-back = A step back.
announce-playable = { $count ->
    [0] No card
    [one] { $count } card
   *[other] { $count } cards
} can be played.

## History

result-won = Won in { $time }
result-won-unaided = Won unaided in { $time }
result-won-again = Won again, with more rays
result-lost = Lost
result-abandoned = Given up
result-unfinished = Unfinished
result-opened = Opened, not played by you
result-opened-won = Opened, not your win
detail-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
detail-founded = { $count } of 104 cards home
detail-version = version { $number } of { $count }
imported = { $count ->
    [0] Nothing new: all those games are here already.
    [one] { $count } game imported.
   *[other] { $count } games imported.
}
game-branched = This game also went on in another window. Both versions are kept in the history.
record-resumed = You have this game already. Here it is, as you left it.

## The guided game

lesson-count = { $number }/{ $total }.
lesson-ace = { lesson-count } Every card must reach a pile. Four piles grow up from aces. A gold card can be played: press the { $object }.
lesson-king = { lesson-count } The other four grow down from kings. Press the { $object }.
lesson-build = { lesson-count } Each pile takes the next card of its suit, and shows which. Press the { $object }.
lesson-deal = { lesson-count } Nothing else fits. Deal the next row with the big button.
lesson-covered = { lesson-count } Grey cards are covered, and must wait. Only a column’s uncovered card plays: press the { $object }.
lesson-open-column = { lesson-count } The tour opens each column in turn, buried cards too. Press the { $object }.
lesson-tour = { lesson-count } Nothing more fits. Open the next column with the big button.
lesson-transfer = { lesson-count } Two piles at the top have met: each top card fits the other. Press the { $object } there to move it across.
lesson-make-room = { lesson-count } Now any card of that suit fits, but only one. They are striped, and show what would be needed next. Press the { $object }.
lesson-dissolve = { lesson-count } Now columns are dealt out over the others, to the dashed places. Each costs the sun a ray. Press the big button.
lesson-overflow = { lesson-count } This column has more cards than there are places. The rest will make an extra row. Dissolve it.
lesson-extra-row = { lesson-count } In an extra row the last two cards play, either of them; the grey ones wait. Press the { $object }.
lesson-between = Well done. The next moves hold nothing new, so let me make them.
lesson-last-stretch = Those are the rules! At a dead end you also get one shuffle. Let me finish this game.
lesson-won = Won! Now try a deal of your own. “Hint” is there if you get stuck.
lesson-follow = For now, please make the move that the guided game asks for.
lesson-hint-card = Press the { $object }: the arrow is on it.
lesson-hint-button = Press the big button.
