month-name = { $month ->
    [1] январь
    [2] февраль
    [3] март
    [4] апрель
    [5] май
    [6] июнь
    [7] июль
    [8] август
    [9] сентябрь
    [10] октябрь
    [11] ноябрь
   *[12] декабрь
}
month-title = { month-name } { $year }
weekdays = Пн Вт Ср Чт Пт Сб Вс
day-and-month = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
}
day-in-full = { day-and-month } { $year }
day-title = Сегодня, { day-and-month }
title-daily = Расклад дня, { day-in-full }
daily = Расклад дня
daily-puzzle = Задача дня
daily-resumed = Расклад этого дня у вас уже начат. Вот он, на том же месте.
day-unplayed = Ещё не сыгран
day-won = Сошёлся{ with-rays }
day-won-aided = Сошёлся{ with-rays }, не без помощи
day-best = Рекорд: { ray-count }
day-puzzle-waits = Ждёт вас
day-puzzle-begun = Пока не решена
day-run = { $count ->
    [0] Каждый день у всех один и тот же расклад. Пропущенные дни можно сыграть позже.
    [1] Начало положено. Пропущенные дни можно сыграть позже.
    [one] Вы играете { $count } день подряд.
    [few] Вы играете { $count } дня подряд.
   *[many] Вы играете { $count } дней подряд.
}
day-not-come = Этот день ещё не наступил.
wrong-date = Похоже, на устройстве неверная дата. Исправьте её и попробуйте снова.

## Медали

month-stars = Звёзд: { $count }.
month-empty = Выиграйте расклад дня — откроется кусочек картины.
medal-bronze = бронза
medal-silver = серебро
medal-gold = золото
medal-earned = У вас { $medal }!
medal-next = Ещё { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[many] { $count } звёзд
} — и будет { $medal }.
