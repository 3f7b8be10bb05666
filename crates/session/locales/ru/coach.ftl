## Цель и звёзды

goal = { $target ->
    [0] Цель: выиграть
   *[other] Цель: { $target }
}
goals-about = { $target ->
    [0] Расклад трудный, поэтому любая победа — это две звезды.
   *[other] Победа — одна звезда, а если лучей хотя бы { $target } — две.
} Для трёх звёзд нужно { $great }.
stars-none = Собрано { $count } из 104 карт.
stars-one = Цель была { $target }. При внимательной игре она даётся через раз.
stars-two = { $target ->
    [0] Этот расклад сходится редко.
   *[other] Цель ({ $target }) достигнута.
} Для трёх звёзд нужно { $great }.
stars-three = Даже при внимательной игре так выходит примерно раз из десяти.
won-banner-target = Отлично сыграно!
won-banner-great = Блестяще!
praise-choice = Вы верно выбрали { $better }, а не { $worse }.
praise-same-cards = Из двух { $better } вы взяли нужную.
praise-wait = Хорошо, что вы придержали { $worse }.

## Советы

amount = { $count ->
    [0] пол-луча
    [1] один луч
    [few] { $count } луча
   *[many] { $count } лучей
}
tip-look-past-card = Здесь вы сыграли { $first }. Есть ход, который обычно даёт на { $amount } больше. Найдёте?
tip-look-past-button = Здесь вы пошли дальше. Есть ход, который обычно даёт на { $amount } больше. Найдёте?
tip-try-again = Не этот. Попробуйте другой.
tip-found = Верно!
tip-found-another = Так тоже хорошо! А вот ход тренера.
tip-none = К этой партии у тренера советов нет.
offer-tip = Совет тренера
offer-next-tip = Ещё совет
offer-course = Задачи на этот приём
offer-show-me = Покажите
offer-to-result = К итогу

## Тренер во время игры

offer-coach = Предупреждать в игре
coach-on = Тренер предупредит о невыгодном ходе. Выключить это можно в настройках.
coach-warning = Такой ход обычно отнимает { $amount }. Переиграть?
offer-heed = Переиграть
offer-keep = Оставить

## Чем один ход лучше другого. Каждая фраза верна для лучшего хода и неверна для худшего.

if-played = после { $card }
if-awaited = если вместо этого позже сыграть { $card },
if-held = если придержать { $card },
if-moved-on = если идти дальше,
contrast-chain = { $better } соберёте ещё { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
} этой масти. { $worse } { $fewer ->
    [0] не пойдёт ни одна
   *[other] выйдет только { $fewer }
}.
contrast-frees = { $better } скоро соберёте на { $more ->
    [one] { $more } карту
    [few] { $more } карты
   *[many] { $more } карт
} больше. { $worse } так не выйдет.
contrast-reaches = { $better } вы доберётесь до { $gained }. { $worse } эта карта останется накрытой.
contrast-middle = { $better } масть пойдёт от середины в обе стороны. { $worse } почти вся она пойдёт в одну.
contrast-blocks = { $worse } будет нужна { $first }, но её накрывает { $second }. А { $better } они уйдут по порядку.
contrast-uncovers = { $better } освободится { $gained }, а эта карта скоро понадобится. { $worse } такой пользы нет.
contrast-hasty = { $worse } погаснет луч. { $better } он ещё горит{ $count ->
    [0] {""}
    [one] , и следом соберёте { $count } карту
    [few] , и следом соберёте { $count } карты
   *[many] , и следом соберёте { $count } карт
}.
contrast-strands = { $better } вы успеете собрать { $gained }. { $worse } не успеете.
contrast-stuck = { $worse } карта { $first } застрянет за { $second } и { $third }. А { $better } — нет.
