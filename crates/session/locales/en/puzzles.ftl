title-puzzle = Puzzle { $number }, level { $level }, { $rules }
title-daily-puzzle = Puzzle of the day, { day-in-full }
title-own-puzzle = A puzzle from your own game
title-sent-puzzle = A puzzle from a link
thinking-puzzle = Finding a puzzle…

## The task

puzzle-level = Level { $level }.
puzzle-daily = The puzzle of { day-and-month }.
puzzle-sent = A puzzle for you.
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
puzzle-missed = Too many rays have gone out: you needed { $count }.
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
offer-check = Am I on track?
offer-start-again = Start again

## Refusals

not-a-puzzle = There is no puzzle on the table.
no-such-puzzle = There is no such puzzle.
no-own-games = There is no new game to look through. Play one to its end, and ask again.
no-own-puzzle = No move in those games makes a fair puzzle. Ask again to try earlier ones.
puzzle-link-newer = This puzzle is from a newer Luchi. Update the program to open it.
puzzle-link-damaged = This link to a puzzle is damaged or cut short. Ask for it again.
puzzles-unsaved = Your puzzles are not being saved. { $reason }
imported-with-puzzles = Games imported: { $count }. Puzzles: { $puzzles }.

## The list

own-puzzles = From my own games
own-puzzles-about = A move that cost you rays. Find the better way
level = Level { $level }
level-yours = At your level, which is { $level }
level-choose = The level follows how you are doing. Or choose one:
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
habits-in-brief = Five habits, each with a position to try
habits-about = We played 10,000 deals by computer. At random, two games in three were won, with 2 rays on average. With these five habits it was nineteen in twenty, with 4. The first matters most.
habit-middle = Choose from the middle
habit-chain = Count the chain
habit-patience = Wait for a better card
habit-uncover = Look underneath
habit-twin = Save the place for a covered card
habit-about-middle = When two piles have met, play everything else first. Then choose a card from 5 to 9, unless another begins a chain of four.
habit-about-chain = When two piles have met, choose the card that most others can follow. Count those in the columns that open next, too.
habit-about-patience = On the tour, put off your choice if a middle card in a column ahead begins a longer chain.
habit-about-uncover = Of two cards that are the same, take the one that lies on a card needed sooner.
habit-about-twin = Hold back a card that leads to nothing, if the same card lies covered in a column ahead.
habit-task-middle = Any spade fits, but only one. From the middle, the suit can grow both ways.
habit-task-chain = Several middle cards fit. Count how many could follow each.
habit-task-patience = You could choose a heart now. Is there a better one in a column ahead?
habit-task-uncover = Two cards are the same, and either fits. Look at what lies under each.
habit-task-twin = One card fits, but the same card lies covered ahead. Which should have the place?
reason-habit-middle = A good habit: choose from the middle.
reason-habit-chain = A good habit: count the chain.
reason-habit-patience = A good habit: wait for a better card.
reason-habit-uncover = A good habit: look underneath.
reason-habit-twin = A good habit: save the place for a covered card.
