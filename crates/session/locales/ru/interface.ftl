name = Лучи
tagline = Русский пасьянс для двух колод

## Стол

table = Стол
table-keys = Стрелки переходят от карты к карте, Enter делает ход.
foundations = Стопки
going-up = От тузов вверх
going-down = От королей вниз
stages = Этапы
controls = Ходы
undo = Отменить
redo = Вернуть
hint = Подсказка
play-all = Сыграть все
won-banner = Пасьянс сошёлся!
won-banner-watched = Партия выиграна
lost-banner = Пасьянс не сошёлся
dismiss = Понятно
unreachable = Программа «Лучи» остановлена. Партия цела: чтобы продолжить, запустите программу снова.
failed = Что-то пошло не так. Партия цела: попробуйте ещё раз или обновите страницу.

## Меню

menu = Меню
close = Закрыть
new-game = Новая партия
daily = Расклад дня
restart = Начать этот расклад заново
verdict = Можно ли ещё выиграть?
review = Найти ошибку
solution = Посмотреть решение
history = История и статистика
share = Сохранить, открыть, отправить
settings = Настройки
rules = Правила
lesson = Урок

## Приветствие

welcome-text = Соберите две колоды в восемь стопок: от тузов вверх и от королей вниз. Этот пасьянс мало кто знает, поэтому давайте покажем.
welcome-lesson = Научите меня (две минуты)
welcome-skip = Сразу играть

## Новая партия

choose-deal = Расклад
deal-random = Любой
deal-easy = Лёгкий
deal-medium = Средний
deal-hard = Трудный
deal-number = По номеру
deal-number-label = Номер расклада
deal-grades = Лёгкий, средний и трудный расклады всегда можно выиграть.
rules-classic = классика
rules-short = короткий
rules-strict = строгий
rules-classic-about = Полная игра. Начинать лучше с неё.
rules-short-about = Без обхода: быстрее и труднее.
rules-strict-about = При разборе столбцы закрыты: самый трудный.
more-rules = Ещё правила
refill = Досдача
refill-about = Перед каждым рядом выравнивать столбцы.
start = Сдать карты

## Сохранить, открыть, отправить

save-record = Сохранить партию в файл
save-own = Сохранить мою партию в файл
save-solution = Сохранить всё решение в файл
save-replay = Сохранить просматриваемую партию в файл
send-record = Отправить партию файлом
open-record = Открыть партию из файла
game-link = Ссылка на эту позицию
deal-link = Ссылка на этот расклад
local-links = Эти ссылки открываются только на этом компьютере. Другу отправьте файл или номер расклада.
copy = Копировать
send = Отправить
copied = Скопировано

## История

statistics = Статистика
played = Сыграно
won = Сошлось
won-unaided = Без помощи
streak = Серия
best-streak = Лучшая серия
best-time = Лучшее время
unaided-about = «Без помощи» — значит без отмен и подсказок.
no-games = Сыгранных партий пока нет.
past-games = Партии
game-current = На столе
game-continue = Продолжить
game-replay = Посмотреть
game-review = Найти ошибку
game-retry = Ещё раз
more-games = Более ранние
export = Сохранить все партии в файл
import = Добавить партии из файла
import-settings = В файле есть и настройки. Заменить ими настройки на этом устройстве?
import-games = Нет, только добавить партии
import-all = Да, взять и настройки
importing = Добавляем партии…
import-too-large = Файл с партиями не может быть больше 384 МиБ.
export-about = Чтобы перейти на другое устройство, сохраните партии здесь и добавьте их там.

## Настройки

language = Язык
theme = Тема
automatic = Как в системе
theme-light = Светлая
theme-dark = Тёмная
mark-playable = Отмечать карты, которыми можно сыграть
four-colours = Четыре цвета мастей
large-indices = Крупный шрифт
reduced-motion = Меньше анимации
sound = Звук
letter-keys = Команды буквенными клавишами
