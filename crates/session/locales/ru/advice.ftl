thinking = Думаю…
thinking-verdict = Можно ли ещё выиграть? Думаю…
thinking-deal = Ищу такой расклад…

## Оценки

verdict-win = Эту партию можно выиграть.
verdict-luck = Без тасовки эту партию не выиграть, а тасовка помогает редко.
verdict-loss = Эту партию уже не выиграть.
verdict-unknown = Не удалось выяснить, можно ли выиграть эту партию.
peeking = (Тут программа подглядела в колоду.)

## Объяснения подсказок

reason-winning-line = Это ведёт к выигрышу{ with-rays }.
reason-winning-line-holds-back = Если придержать подходящие карты, будет выигрыш{ with-rays }.
reason-uncovers = Это освободит { $object }.
reason-makes-room = Следом можно будет сыграть { $object }.
reason-best-found = Судя по картам на столе, это лучший ход.
reason-hold-back = Похоже, подходящие карты лучше придержать.
reason-nothing-to-play = Ни одна карта не подходит.
reason-dead-end = Ходить нечем, остаётся только тасовка.

## Поиск ошибки

review-won = Пасьянс сошёлся.
review-never-winnable = Этот расклад с самого начала нельзя было выиграть без тасовки.
review-no-win-found = Выигрыш не найден даже с начала партии. Это не доказывает, что его нет.
review-turned = Выигрыш упущен на ходу { $number }. Вы решили { $played }, а можно было { $better }.
review-turned-to-luck = После хода { $number } выиграть без тасовки уже нельзя. Вы решили { $played }, а можно было { $better }.
review-turned-unproved = На ходу { $number } ещё был выигрыш: можно было { $better }. Вы решили { $played }. Дальше выигрыш не найден, хотя и не исключён.
review-in-sight = Все карты тогда уже были на виду.
review-hidden = Всего вы знать не могли: часть карт ещё была в колоде.
review-returned = Отсюда можно выиграть{ with-rays }.
