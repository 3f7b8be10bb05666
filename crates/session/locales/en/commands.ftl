file-unreadable = { $path } can’t be read: { $cause }
file-missing = There is no file { $path }.
output-failed = The output can’t be written: { $cause }
serving = Luchi is at { $address }
serving-stop = Keep this window open while you play. Ctrl-C stops the program.
serving-no-display = No browser could be opened here. Open that address in a browser on this computer, or from another one through “ssh -L { $port }:127.0.0.1:{ $port }”. To play in this terminal, run “luchi play”.
port-unavailable = Port { $port } can’t be used: { $cause }
no-hint = The game is over, so there is no hint.
