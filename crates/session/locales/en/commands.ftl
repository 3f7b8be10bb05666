file-unreadable = { $path } can’t be read: { $cause }
file-missing = There is no file { $path }.
output-failed = The output can’t be written: { $cause }
serving = Luchi is at { $address }
serving-stop = Keep this window open while you play. Ctrl-C stops the program.
serving-no-display = No browser could be opened here. Open that address in a browser on this computer, or from another one through “ssh -L { $port }:127.0.0.1:{ $port }”. To play in this terminal, run “luchi play”.
port-unavailable = Port { $port } can’t be used: { $cause }
no-hint = The game is over, so there is no hint.
survey-interrupted = Stopped early. These are the deals played so far.
survey-title = Player: { $player }. Rules: { $rules }. Deals: { $deals }, from number { $first }.
survey-counts = Won: { $won }. Lost: { $lost }. Unknown: { $unknown }.
survey-interval = Chance of a win: { $low }% to { $high }%, with 95% confidence.
survey-decimal-mark = { "." }
help-survey = Play a range of deals and count the wins; Ctrl-C reports those played so far
help-survey-deals = The deal numbers, such as 1-1000
help-survey-player = first-card plays carelessly, fair follows the hints, solver knows the order of the stock
help-survey-positions = Let the solver search at most this many positions for each deal
help-survey-seconds = Give the solver at most this long for each deal instead
help-survey-threads = How many deals to play at once [default: one for each core]
help-survey-csv = Write one row for each deal to this file
help-survey-examples =
    # How often do hints win under the short rules?
    luchi survey --deals 1-100 --player fair --rules short
