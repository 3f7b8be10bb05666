month-name = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
month-title = { month-name } { $year }
weekdays = Mo Tu We Th Fr Sa Su
day-and-month = { $day } { month-name }
day-in-full = { day-and-month } { $year }
day-title = Today, { day-and-month }
title-daily = Deal of the day, { day-in-full }
daily = Deal of the day
daily-puzzle = Puzzle of the day
daily-resumed = You have begun this day’s deal already. Here it is, as you left it.
day-unplayed = Not played yet
day-won = Won{ with-rays }
day-won-aided = Won{ with-rays }, with some help
day-best = Best since: { ray-count }
day-puzzle-waits = Not tried yet
day-puzzle-begun = Not solved yet
day-run = { $count ->
    [0] Everyone gets the same deal each day. Missed days can still be played.
    [one] A good start. Missed days can still be played.
   *[other] You have played { $count } days in a row.
}
day-not-come = That day has not come yet.
wrong-date = The date on this device looks wrong. Set it, and try again.

## Medals

month-stars = Stars: { $count }.
month-empty = Win a day’s deal to uncover a piece of the picture.
medal-bronze = bronze
medal-silver = silver
medal-gold = gold
medal-earned = You have { $medal }!
medal-next = Stars still needed for { $medal }: { $count }.
