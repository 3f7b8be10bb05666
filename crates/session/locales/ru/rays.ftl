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
sun-about = { sun } Каждый разобранный столбец гасит один, а оставшиеся идут в счёт победы.
decimal-mark = ,

## Итог партии

score = { $count ->
    [0] Победа в последний момент
   *[other] { ray-count }
}
score-best = { ray-count } — больше здесь не набрать
score-perfect = Все 13 лучей — лучше не бывает
score-lost = В этот раз без лучей
figure-time = Время
figure-grade = Расклад
figure-careless = Если играть не думая
figure-own-best = Ваш рекорд на раскладе
figure-best-found = Лучшее из найденного
figure-best-proved = Лучшее возможное
figure-loses = проигрыш
figure-none = –
offer-more-rays = Набрать больше
offer-best-line = Лучшая игра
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
course-clean = Дальше у ваших ходов потерь не найдено.
cost-move = Ход { $number }: вы решили { $played }.
cost-proved = { cost-move } До него можно было набрать { ray-count }, после — самое большее { $after }.
cost-found = { cost-move } До него можно было набрать { ray-count }, после найдено только { $after }.
cost-win-proved = { cost-move } До него был выигрыш{ with-rays }, после без тасовки не выиграть.
cost-win-found = { cost-move } До него был выигрыш{ with-rays }, после выигрыш не найден.
course-better = Лучше было { $step }.
offer-other-moves = Другие ходы

## Объяснения с картами

card-lit = названа в совете
why-run = Пойдёт цепочка из { $count } карт: { $cards }
why-spends-chance = Если начать { suit-subject } так, вскоре уйдёт цепочка из { $count } карт: { $cards }
why-reaches = Станет можно сыграть { $object }{ $count ->
    [1] .
   *[other] {" "}и цепочку из { $count } карт: { $cards }
}
why-clears = Столбец { $column } можно сыграть целиком, и луч не погаснет.
why-last-chance = Когда обход пойдёт дальше, эта карта снова закроется.
why-run-follows = { $count ->
    [1] {""}
   *[other] {" "}и начать цепочку из { $count } карт
}
why-keeps-met = Придержите { suit-subject }: их шанс пригодится позже, чтобы сыграть { $first }{ why-run-follows }.
why-keeps-met-for-column = Придержите { suit-subject }: когда откроется столбец { $column }, можно будет сыграть { $first }{ why-run-follows }.
why-waits-for-twin = Придержите { $object }: место в стопке лучше оставить для второй такой же карты, которая пока закрыта.
why-delays = Пока придержите { $object }.
why-stuck = { $card } застревает за двумя картами, которые сами идут только следом: { $others }.

## Статистика

best-rays = Рекорд лучей
mean-rays = Лучей в среднем
best-rays-unaided = Рекорд без помощи
mean-rays-unaided = В среднем без помощи
