title-puzzle = Puzzle { $number }, level { $level }, { $rules }
title-daily-puzzle = Puzzle of the day, { day-in-full }
title-own-puzzle = A puzzle from your own game
title-sent-puzzle = A puzzle from a link
title-habit = { $name }, { $number } of { $total }
thinking-puzzle = Finding a puzzle…

## The task

puzzle-level = Level { $level }.
puzzle-daily = The puzzle of { day-and-month }.
puzzle-sent = A puzzle for you.
puzzle-habit = { $name }: { $rule }
puzzle-own = You were here once. Find the better way.
puzzle-own-today = You were here today. Find the better way.
puzzle-own-weekday = You were here on { $weekday ->
    [0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
   *[6] Sunday
}. Find the better way.
puzzle-own-date = You were here on { day-and-month }. Find the better way.
puzzle-goal = { $spare ->
    [0] Gather all the cards.
    [1] Gather all the cards. You may dissolve one column.
   *[other] Gather all the cards. You may dissolve { $spare } columns.
}
puzzle-opening = { puzzle-goal } Which goes first?

## How it goes

puzzle-on-track = So far, so good: the goal can still be reached.
puzzle-off-track = The goal can’t be reached from here.
puzzle-impossible = This puzzle’s goal can’t be reached, even from its start.
puzzle-unknown = It is not known whether the goal can be reached: the search ran out.
puzzle-missed = The cards can no longer all be gathered{ with-rays }.
puzzle-step-back = The goal is out of reach. Undo, or press the big button to see why.
puzzle-no-ray-to-spare = Dissolving a column would put out a ray that you need. Play a card instead.
puzzle-solved = Solved!
puzzle-solved-helped = Solved, with a hint
puzzle-solved-with = { ray-count }: no way of playing scores more.
puzzle-goal-reached = { ray-count }: the goal is reached.
puzzle-is-solved = This puzzle is solved already.
main-show-why = Show me why
main-next-habit = Next habit
next-puzzle = Next puzzle
offer-check = Hint: am I on track?
offer-keep-level = Make this my level
offer-start-again = Start again

## Refusals

not-a-puzzle = There is no puzzle on the table.
no-such-puzzle = There is no such puzzle.
bad-puzzle-number = A puzzle’s number is a whole number, such as 17.
no-own-games = There is no new game to look through. Play one to its end, and ask again.
no-own-puzzle = No move in those games makes a fair puzzle. Ask again to try earlier ones.
puzzle-link-newer = This puzzle is from a newer Luchi. Update the program to open it.
puzzle-link-damaged = This link to a puzzle is damaged or cut short. Ask for it again.
puzzles-unsaved = Your puzzles are not being saved. { $reason }
imported-with-puzzles = Games imported: { $count }. Puzzles: { $puzzles }.

## The list

own-puzzles = From my own games
own-puzzles-about = A move that cost you rays. Find the better way
tried-puzzles = Earlier puzzles
tried-about = Go on with one, or look at one that you solved
level = Level { $level }
level-yours = At your level, which is { $level }
level-chosen = Your level is now { $level }.
level-risen = Three in a row without hints: you go up to level { $level }.
level-fallen = Those two were hard, so the next will be of level { $level }.
level-choose = Three in a row without hints raise your level; two missed or solved with hints lower it. Trying another level changes nothing:
level-about = { $level ->
    [1] A dozen cards, one choice
    [2] Two dozen cards
    [3] Thirty cards, two choices
    [4] Forty cards, three choices
   *[5] Fifty cards: take your time
}{ $count ->
    [0] {""}
   *[other] . Solved: { $count }
}

## Habits

habits = How to play well
habits-in-brief = Five habits, with three puzzles for each
habits-about = We played 10,000 deals by computer. At random, two games in three were won, with 2 rays on average. With these five habits it was nineteen in twenty, with 4. The first matters most.
habit-progress = Solved: { $count } of { $total }. The rule: { $rule }
habit-middle = Choose from the middle
habit-chain = Count the chain
habit-patience = Wait for a better card
habit-uncover = Look underneath
habit-twin = Save the place for a covered card
habit-about-middle = when two piles have met, take a card from 5 to 9, unless another begins a chain of four.
habit-about-chain = when two piles have met, take the card that most others can follow.
habit-about-patience = on the tour, put off your choice if a column ahead holds a longer chain.
habit-about-uncover = of two cards that are the same, take the one that lies on a card needed sooner.
habit-about-twin = hold back a card that leads to nothing, if the same card lies covered further on.
reason-habit-middle = A good habit: choose from the middle.
reason-habit-chain = A good habit: count the chain.
reason-habit-patience = A good habit: wait for a better card.
reason-habit-uncover = A good habit: look underneath.
reason-habit-twin = A good habit: save the place for a covered card.
