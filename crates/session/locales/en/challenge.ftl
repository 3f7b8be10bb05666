offer-challenge = Challenge a friend
offer-answer = Send my result back
offer-watch-friend = Watch their game
challenge-invite = Can you do better on the same cards?
challenge-not-yet = Play your own game to its end first.
challenge-friend = Your friend
challenge-no-win = no win
challenge-score = { $count ->
    [0] a win with no rays
   *[other] { ray-count }
}
challenge-dare = A challenge! { $name }: { $theirs }. Can you do better on the same cards?
challenge-goal = To beat: { $count }
challenge-any-win = Any win beats it
challenge-both = You: { $own }. { $name }: { $theirs }.
challenge-ahead = { challenge-both } You did better!
challenge-level = { challenge-both } A draw.
challenge-behind = { challenge-both } This one is theirs.
link-newer = This link is from a newer Luchi, or its start is damaged. Update the program, or ask for it again.
link-damaged = This link is cut short, or a character in it has changed. Ask for it again.
