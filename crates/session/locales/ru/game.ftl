## Названия

rank-index = { $rank ->
    [1] Т
    [11] В
    [12] Д
    [13] К
   *[other] { $rank }
}
# В родительном падеже: «туз треф», «стопки треф».
suit-name = { $suit ->
    [C] треф
    [D] бубен
    [H] червей
   *[S] пик
}
suit-subject = { $suit ->
    [C] трефы
    [D] бубны
    [H] черви
   *[S] пики
}
card-name = { $rank ->
    [1] туз
    [2] двойка
    [3] тройка
    [4] четвёрка
    [5] пятёрка
    [6] шестёрка
    [7] семёрка
    [8] восьмёрка
    [9] девятка
    [10] десятка
    [11] валет
    [12] дама
   *[13] король
} { suit-name }
card-object = { $rank ->
    [1] туза
    [2] двойку
    [3] тройку
    [4] четвёрку
    [5] пятёрку
    [6] шестёрку
    [7] семёрку
    [8] восьмёрку
    [9] девятку
    [10] десятку
    [11] валета
    [12] даму
   *[13] короля
} { suit-name }
card-covered = карта закрыта
card-playable = можно сыграть
card-depth = карта { $number }
card-spends-chance = тратит единственный шанс масти, дальше пойдут { $needed }
card-blamed = ваш прежний ход
card-lands = уйдёт в { $line }
column = столбец { $number }
extra-row = дополнительный ряд { $number }
column-heading = { $number }
row-heading = Ряд { $number }
coming-row-heading = Будет ряд { $number }
place = { $line }, карта { $number }
line-label = { $line }, { $count ->
    [0] пусто
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
line-label-open = { line-label }, открыт
pile-name = стопка { $suit } { $direction ->
    [up] от туза
   *[down] от короля
}
pile-needs = ждёт { $object }
pile-complete = собрана
pile-met = встретилась с парной: примет любую карту масти
suit-note = Подсвечены { $suit }. Сейчас нужны: { $needed }.
suit-note-met = Подсвечены { $suit }. Подойдёт любая карта, но одна.
suit-note-complete = Все { $suit } собраны.
stock = { $count ->
    [0] Колода пуста
    [one] В колоде { $count } карта
    [few] В колоде { $count } карты
   *[many] В колоде { $count } карт
}
title-numbered = Расклад { $number }, { $rules }
title-typed = Своя колода, { $rules }
rules-with-refill = { $name } с досдачей
stage-deal = Сдача
stage-tour = Обход
stage-dissolve = Разбор
stage-shuffled = Тасовка

## Главная кнопка и предложения

main-deal = Сдать ряд { $number }
main-refill = Досдать и сдать ряд
main-visit = Открыть столбец { $number }
main-skip = Сразу к столбцу { $number }
main-end-tour = Закончить обход
main-dissolve = Разобрать столбец { $number }
main-shuffle = Перетасовать
main-shuffle-spent = Тасовка уже была
main-new-game = Новая партия
main-pause = Пауза
main-resume = Смотреть
main-play-on = Сыграйте за меня
main-start-playing = Начать играть
main-play-from-here = Играть с этого места
offer-finish = Доиграть
offer-review = Где была ошибка?
offer-go-back = Вернуться туда, где можно выиграть
offer-show-turning = Показать ход { $number }
offer-return = К моей начатой партии
offer-leave = К моей партии
offer-leave-lesson = Выйти из урока
offer-stop-thinking = Не искать

## Что сейчас можно делать

guide-deal = Играйте последней картой любого столбца: в масть, от туза вверх или от короля вниз.
guide-tour = Столбец { $column } открыт: играйте любой его картой и последними картами других.
guide-dissolve-open = Столбец { $column } открыт. Потом его карты лягут на места, отмеченные пунктиром.
guide-dissolve-closed = Играйте последними картами. Потом левый столбец ляжет на пунктир.
guide-extra-rows = Столбцов не осталось. Играйте двумя последними картами каждого ряда.
guide-dead-end = Тупик. Один раз можно перетасовать дополнительные ряды в один.
guide-shuffled = Последний шанс: играйте двумя последними картами ряда.
guide-won = Все 104 карты на месте. Пасьянс сошёлся!
guide-won-watched = Все 104 карты на месте: эта партия выиграна.
guide-won-in = Пасьянс сошёлся за { $time }!
guide-won-unaided = Пасьянс сошёлся за { $time }, без отмен и подсказок!
guide-lost = Ходов нет, { $count ->
    [one] осталась { $count } карта
    [few] остались { $count } карты
   *[many] осталось { $count } карт
}. Пасьянс не сошёлся.
guide-playback = Просмотр: шаг { $done } из { $total }. «Отменить» и «Вернуть» листают по шагу.
guide-flashback = Перед ходом { $number }. Крестиком отмечен ваш ход.
guide-flashback-better = { guide-flashback } Стрелкой — ход получше.
guide-won-line = Так закончилась ваша победа. Новая попытка ждёт вас.
piles-met = Стопки { $suit } встретились: подойдёт любая карта этой масти, но только одна.
decision = Из полосатых карт масти сыграет одна. Дальше пойдут: { $choices }.
decision-and-more = { decision } Есть и другие.
decision-choice = { $needed } после { $card }
nothing-to-play = Сейчас ни одна карта не подходит.
nothing-to-skip = Сейчас пропускать нечего.
choice-is-yours = Там, где стопки встретились, карту выбираете вы.
too-soon-to-finish = Доигрывать рано: одними ходами карт пока не обойтись.
nothing-to-undo = Отменять нечего.
nothing-to-redo = Возвращать нечего.
only-watching = Идёт просмотр. Чтобы ходить, вернитесь к своей партии.
flashback-only-looking = Это прошлая позиция. Чтобы играть отсюда, нажмите большую кнопку.
leave-first = Сначала вернитесь к своей партии.
typed-not-understood = Это не карта и не ход.
typed-not-on-table = Такой карты ({ $card }) нет ни в столбцах, ни в дополнительных рядах.
typed-twins = { $object } можно сыграть из двух мест. Откуда?

## Шаги, как часть фразы

step-play = сыграть { $object } ({ $line })
step-transfer = переложить { $object }
step-onward = нажать «{ $button }»
step-tour-on = продолжить обход

## Объявления для тех, кто не видит движения карт

announce-play = { $card } — на стопку { $direction ->
    [up] от туза
   *[down] от короля
}{ $count ->
    [0] {""}
    [one] , после { $count } перекладывания
   *[many] , после { $count } перекладываний
}.
announce-transfer = { $card } теперь на стопке { $direction ->
    [up] от туза
   *[down] от короля
}.
announce-many = { $count ->
    [one] Сыграна { $count } карта
    [few] Сыграны { $count } карты
   *[many] Сыграно { $count } карт
}.
announce-deal = Сдано карт: { $count }. Осталось в колоде: { $stock }.
announce-visit = Открыт столбец { $number }.
announce-tour-over = Обход закончен.
announce-dissolve = Столбец { $number } разобран.
announce-overflow = Столбец { $number } разобран, появился дополнительный ряд { $row }.
announce-shuffle = Дополнительные ряды перетасованы в один.
announce-undone = Отменено.
announce-step-back = Шаг назад.
announce-playable = { $count ->
    [0] Подходящих карт нет
    [one] Подходит { $count } карта
    [few] Подходят { $count } карты
   *[many] Подходят { $count } карт
}.

## История

result-won = Сошёлся за { $time }
result-won-unaided = Сошёлся без помощи за { $time }
result-won-again = Переигран, и лучей стало больше
result-lost = Не сошёлся
result-abandoned = Брошен
result-unfinished = Не доигран
result-opened = Открыта, играли не вы
result-opened-won = Открыта, победа не ваша
detail-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
detail-founded = собрано { $count } из 104
detail-version = вариант { $number } из { $count }
imported = { $count ->
    [0] Ничего нового: все эти партии здесь уже есть.
    [one] Добавлена { $count } партия.
    [few] Добавлены { $count } партии.
   *[many] Добавлено { $count } партий.
}
game-branched = Эту партию продолжили и в другом окне. Оба варианта сохранены в истории.
record-resumed = Эта партия у вас уже есть. Вот она, на том же месте.

## Урок

lesson-count = { $number }/{ $total }.
lesson-ace = { lesson-count } Все карты надо собрать в стопки. Четыре растут от тузов. Золотой картой можно сыграть: нажмите на { $object }.
lesson-king = { lesson-count } Другие четыре стопки идут от королей вниз. Нажмите на { $object }.
lesson-build = { lesson-count } Стопка ждёт следующую карту своей масти и показывает какую. Нажмите на { $object }.
lesson-deal = { lesson-count } Больше ничего не подходит. Сдайте новый ряд большой кнопкой.
lesson-covered = { lesson-count } Серые карты закрыты и должны ждать. Играет только последняя карта столбца: нажмите на { $object }.
lesson-open-column = { lesson-count } При обходе столбцы по очереди открываются целиком. Нажмите на { $object }.
lesson-tour = { lesson-count } Больше ничего не подходит. Откройте следующий столбец большой кнопкой.
lesson-transfer = { lesson-count } Две стопки наверху встретились: карта с одной подходит на другую. Нажмите там на { $object }, чтобы переложить.
lesson-make-room = { lesson-count } Теперь подойдёт любая карта этой масти, но только одна. Они в полоску, а стрелки говорят, что нужно потом. Нажмите на { $object }.
lesson-dissolve = { lesson-count } Теперь столбцы раскладывают на соседние, по пунктиру. Каждый гасит один луч солнца. Нажмите большую кнопку.
lesson-overflow = { lesson-count } В этом столбце карт больше, чем мест. Лишние образуют дополнительный ряд. Нажмите большую кнопку.
lesson-extra-row = { lesson-count } В дополнительном ряду играет любая из двух последних карт, а серые ждут. Нажмите на { $object }.
lesson-between = Отлично. В следующих ходах нет ничего нового, их можно сделать за вас.
lesson-last-stretch = Вот и все правила! А в тупике даётся одна тасовка. Осталось доиграть партию.
lesson-won = Сошёлся! Теперь попробуйте сами. Если будет трудно, нажмите «Подсказка».
lesson-follow = Пока идёт урок, делайте тот ход, о котором он просит.
lesson-hint-card = Нажмите на { $object }: на этой карте стрелка.
lesson-hint-button = Нажмите большую кнопку.
