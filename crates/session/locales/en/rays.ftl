ray-count = { $count ->
    [one] { $count } ray
   *[other] { $count } rays
}
with-rays = { $count ->
    [0] {""}
   *[other] {" "}with { ray-count }
}
sun = Rays lit: { $count } of 13.
sun-about = { sun } Each dissolved column puts one out. Those left when you win are your score.
decimal-mark = { "." }

## The result card

score = { $count ->
    [0] Won at the very last
   *[other] { ray-count }
}
score-best = { ray-count }: the most that this deal allows
score-perfect = All 13 rays: a perfect game
score-lost = Better luck next time
figure-time = Time
figure-grade = Deal
figure-careless = Playing at random
figure-own-best = Your best on this deal
figure-best-found = Best found
figure-best-proved = Best possible
figure-loses = loses
figure-none = –
offer-more-rays = Try for more rays
offer-best-line = Watch the best game
offer-share = Share
no-best-line = No way to win has been found yet.
share-title = Luchi. { $title }
share-aided = with undo or hints
share-repeat = not the first try

## Where the rays went

prospect-proved = the best possible was { $count ->
    [0] a win with no rays
   *[other] { ray-count }
}
prospect-found = the best found is { $count ->
    [0] a win with no rays
   *[other] { ray-count }
}
prospect-none-proved = there was no win without the shuffle
prospect-none-found = no win was found
course-start = With the stock’s order known, { $best }.
course-in-sight = Once every card was dealt, { $best }.
course-clean = After that, no move of yours was found to cost anything.
cost-move = At move { $number } you chose to { $played }.
cost-proved = { cost-move } Before it { ray-count } could be had, and after it { $after } at most.
cost-found = { cost-move } Before it { ray-count } could be had, and after it the best found is { $after }.
cost-win-proved = { cost-move } Before it there was a win{ with-rays }, and after it none without the shuffle.
cost-win-found = { cost-move } Before it there was a win{ with-rays }, and after it none was found.
course-better = It was better to { $step }.

## Reasons that name cards

card-lit = named in the advice
why-run = You gather a chain of { $count }: { $cards }
why-spends-chance = It starts a chain of { $count } { suit-subject }: { $cards }
why-reaches = It frees the { $card }{ $count ->
    [1] .
   *[other] , for a chain of { $count }: { $cards }
}
why-clears = Column { $column } can be played out whole, which costs no ray.
why-last-chance = Once the tour moves on, this card is covered again.
why-run-follows = { $count ->
    [1] {""}
   *[other] , to start a chain of { $count }
}
why-keeps-met = Hold the { suit-subject } back: later you can choose { $first }{ why-run-follows }.
why-keeps-met-for-column = Hold the { suit-subject } back: when column { $column } opens, you can choose { $first }{ why-run-follows }.
why-waits-for-twin = Hold this { $first } back: keep its place for the other { $first }, which is covered.
why-delays = Leave the { $object } where it is for now.
why-stuck = The { $first } ends up stuck behind two cards that need it first: { $others }.

## Statistics

best-rays = Best score
mean-rays = Average rays
best-rays-unaided = Best without help
mean-rays-unaided = Average without help
