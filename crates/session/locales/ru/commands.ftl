file-unreadable = Не удалось прочитать { $path }: { $cause }
file-missing = Файла { $path } нет.
output-failed = Не удалось записать результат: { $cause }
serving = «Лучи» открыты по адресу { $address }
serving-stop = Не закрывайте это окно, пока играете. Ctrl-C останавливает программу.
serving-no-display = Открыть браузер не удалось. Откройте этот адрес в браузере на этом компьютере или с другого через «ssh -L { $port }:127.0.0.1:{ $port }». Чтобы играть прямо в терминале, запустите «luchi play».
port-unavailable = Порт { $port } недоступен: { $cause }
no-hint = Партия окончена, подсказывать нечего.
survey-interrupted = Подсчёт прерван. Ниже итог по сыгранным раскладам.
survey-title = Игрок: { $player }. Правила: { $rules }. Раскладов: { $deals }, начиная с номера { $first }.
survey-counts = Выиграно: { $won }. Проиграно: { $lost }. Не решено: { $unknown }.
survey-interval = Вероятность выигрыша: от { $low } до { $high } % (доверительный интервал 95 %).
survey-decimal-mark = ,
help-survey = Сыграть расклады подряд и подсчитать выигрыши; Ctrl-C выводит итог по сыгранным
help-survey-deals = Номера раскладов, например 1-1000
help-survey-player = first-card играет не думая, fair следует подсказкам, solver знает порядок карт в колоде
help-survey-positions = Дать решателю перебрать не больше N позиций на расклад
help-survey-seconds = Вместо этого дать решателю не больше S секунд на расклад
help-survey-threads = Сколько раскладов играть одновременно [по умолчанию по одному на ядро]
help-survey-csv = Записать в этот файл по строке на расклад
help-survey-examples =
    # Как часто подсказки выигрывают по коротким правилам?
    luchi survey --deals 1-100 --player fair --rules short
