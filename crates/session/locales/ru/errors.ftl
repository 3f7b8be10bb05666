## Ходы

illegal-game-over = Партия окончена.
illegal-empty-place = На этом месте ({ $place }) карты нет.
illegal-other-card = На этом месте ({ $place }) лежит { $found }, а не { $card }.
illegal-covered = { $card } лежит под другими картами: сначала должны уйти они.
illegal-covered-in-row = { $object } пока не достать: в дополнительном ряду играют только две последние карты.
illegal-misfit = { $card } не подходит: эта стопка { $needs }.
illegal-pile-complete = Эта стопка уже собрана.
illegal-not-on-top = { $card } — не верхняя карта стопки, с которой её перекладывают.
illegal-no-columns = Столбцов не осталось, разбирать нечего.
illegal-columns-remain = Тасовать можно, только когда разобраны все столбцы.
illegal-not-a-dead-end = Тасуют только в тупике, а пока можно сыграть { $object }.
illegal-shuffle-spent = Тасовка даётся один раз, и она уже была.
misstep-fits-neither = { $card } пока не подходит: стопки ждут { $up } или { $down }.
misstep-suit-needs = { $card } пока не подходит: эта масть { $needs }.
misstep-other-suit = { $object } можно положить только на стопку своей масти.
misstep-not-met = Карту перекладывают на парную стопку, только когда стопки встретились: в них вместе 13 карт.
misstep-undealt = Эта карта ещё не сдана.

## Записи

at-line = Строка { $line }: { $reason }
record-too-large = Запись не может быть больше 1 МиБ.
record-too-many-moves = В записи не может быть больше 10 000 ходов.
record-not-a-record = Это не запись «Лучей»: запись начинается строкой «luchi 1».
record-newer = Это запись формата { $text }, из более новой версии «Лучей». Чтобы открыть её, обновите программу.
record-unknown-rules = Правил «{ $text }» нет. Напишите classic, short или strict и, если нужна досдача, refill.
record-bad-deal = «{ $text }» — не номер расклада. Нужно целое число от 0 до 18446744073709551615.
record-no-deal = Перед ходами нужна строка вроде «deal 42» или колода (pack).
record-misplaced-header = Строка «{ $text }» не на месте: правила и расклад указывают один раз, до ходов.
record-not-a-card = «{ $text }» — не карта. Карты пишут так: 10ч, Дп, 7♦ или QS.
record-not-a-move = «{ $text }» — не ход. Ходы пишут так: «10H 3.2 up», «7D down up», «next», «shuffle».
pack-size = В колоде { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}, а нужно 104.
pack-miscounted = В колоде { $list }. Каждой карты должно быть по две.
pack-size-and-counts = { pack-size } В ней { $list }.
pack-count = { $count ->
    [0] нет карты
    [1] одна карта
    [3] три карты
    [4] четыре карты
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
} { $card }
list-and = { $rest } и { $last }
bad-deal-number = Номер расклада — целое число от 0 до 18446744073709551615.
choose-rules = Выберите классические, короткие или строгие правила.

## Хранилище

not-saving = Партия не сохраняется. { $reason } Можно играть дальше и сохранить запись в файл.
store-newer = Сохранённые партии созданы более новой версией «Лучей» и оставлены как есть.
store-full = На диске нет места.
store-read-only = В папку с партиями нельзя записывать.
store-failed = Нет доступа к сохранённым партиям ({ $cause }).
store-set-aside = Сохранённые партии оказались повреждены. Они отложены в { $path }, сохранение начато заново.
game-unreadable = Сохранённую партию не удалось прочитать. Она оставлена как есть.
import-too-large = Файл с партиями не может быть больше 64 МиБ.
import-not-an-export = Это не файл, выгруженный из «Лучей». Ничего не добавлено.
import-newer = Этот файл из более новой версии «Лучей». Чтобы загрузить его, обновите программу.
import-damaged = Файл повреждён: строка { $line }, знак { $column }. Ничего не добавлено.
