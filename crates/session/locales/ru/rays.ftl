ray-count = { $count ->
    [one] { $count } луч
    [few] { $count } луча
   *[many] { $count } лучей
}
with-rays = { $count ->
    [0] {""}
    [one] {" "}с { $count } лучом
   *[many] {" "}с { $count } лучами
}
sun = Горит лучей: { $count } из 13.
sun-about = { sun } Каждый разобранный столбец гасит один. Те, что останутся к победе, и есть ваш счёт.
decimal-mark = ,

## Итог партии

score = { $count ->
    [0] Победа в последний момент
   *[other] { ray-count }
}
score-best = { ray-count } — больше здесь не набрать
score-perfect = Все 13 лучей — лучше не бывает
score-lost = В другой раз получится
figure-time = Время
figure-grade = Расклад
figure-careless = Игра наугад
figure-own-best = Ваш рекорд на раскладе
figure-best-found = Лучшее из найденного
figure-best-proved = Лучшее возможное
figure-loses = проигрыш
figure-none = –
offer-more-rays = Набрать больше
offer-best-line = Посмотреть лучшую игру
offer-share = Поделиться
no-best-line = Выигрыш пока не найден.
share-title = Пасьянс «Лучи». { $title }
share-aided = с отменами или подсказками
share-repeat = не с первой попытки

## Куда ушли лучи

prospect-proved = { $count ->
    [0] можно было выиграть, но только без лучей
   *[other] можно было набрать самое большее { ray-count }
}
prospect-found = лучшее из найденного — { $count ->
    [0] выигрыш без лучей
   *[other] { ray-count }
}
prospect-none-proved = без тасовки выиграть было нельзя
prospect-none-found = выигрыш не найден
course-start = Если знать порядок колоды, { $best }.
course-in-sight = Когда все карты были сданы, { $best }.
course-clean = Дальше потерь не видно.
cost-move = Ход { $number }: вы решили { $played }.
cost-proved = { cost-move } До него можно было набрать { ray-count }, после — самое большее { $after }.
cost-found = { cost-move } До него можно было набрать { ray-count }, после найдено только { $after }.
cost-win-proved = { cost-move } До него был выигрыш{ with-rays }, после без тасовки не выиграть.
cost-win-found = { cost-move } До него был выигрыш{ with-rays }, после выигрыш не найден.
course-better = Лучше было { $step }.

## Объяснения с картами

card-lit = названа в совете
why-run = Соберёте цепочку из { $count } карт: { $cards }
why-spends-chance = Так соберёте цепочку из { $count } карт: { $cards }
why-reaches = Станет можно сыграть { $object }{ $count ->
    [1] .
   *[other] {" "}и цепочку из { $count } карт: { $cards }
}
why-clears = Столбец { $column } можно сыграть целиком, и луч не погаснет.
why-last-chance = Когда обход пойдёт дальше, эту карту будет уже не достать.
why-run-follows = { $count ->
    [1] {""}
   *[other] {" "}и начать цепочку из { $count } карт
}
why-keeps-met = Придержите { suit-subject }: позже можно будет выбрать { $first }{ why-run-follows }.
why-keeps-met-for-column = Придержите { suit-subject }: когда откроется столбец { $column }, можно будет выбрать { $first }{ why-run-follows }.
why-waits-for-twin = Придержите { $object }: оставьте место для второй такой же карты, она пока накрыта.
why-delays = Пока придержите { $object }.
why-stuck = { $card } застрянет: мешают { $others }, а их черёд позже.

## Статистика

best-rays = Рекорд лучей
mean-rays = Лучей в среднем
best-rays-unaided = Рекорд без помощи
mean-rays-unaided = В среднем без помощи
