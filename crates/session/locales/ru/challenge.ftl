offer-challenge = Вызов другу
offer-answer = Отправить свой счёт
offer-watch-friend = Игра соперника
challenge-invite = Сыграете лучше на тех же картах?
challenge-not-yet = Сначала доиграйте свою партию.
challenge-friend = Соперник
challenge-no-win = не сошлось
challenge-score = { $count ->
    [0] победа без лучей
   *[other] { ray-count }
}
challenge-dare = Вам вызов! { $name }: { $theirs }. Сыграете лучше на тех же картах?
challenge-goal = Соперник: { $count }
challenge-any-win = Цель: выиграть
challenge-both = Вы: { $own }. { $name }: { $theirs }.
challenge-ahead = { challenge-both } Ваша взяла!
challenge-level = { challenge-both } Ничья.
challenge-behind = { challenge-both } В этот раз впереди соперник.
link-newer = Эта ссылка из более новой версии «Лучей», или испорчено её начало. Обновите программу или попросите прислать ссылку ещё раз.
link-damaged = Ссылка обрезана, или в ней изменился какой-то знак. Попросите прислать её ещё раз.
