### Every sentence that the faces share.
### <b>…</b> sets words off. $you is "yes" when $name is the reader. $rank is ace, two … queen, king.

## Cards

rank-one = { $rank ->
    [ace] ace
    [two] 2
    [three] 3
    [four] 4
    [five] 5
    [six] 6
    [seven] 7
    [eight] 8
    [nine] 9
    [ten] 10
    [jack] jack
    [queen] queen
   *[king] king
}
rank-many = { rank-one }s
# "three jacks"
ranked-cards = { $count ->
    [1] one <b>{ rank-one }</b>
    [2] two <b>{ rank-many }</b>
    [3] three <b>{ rank-many }</b>
    [4] four <b>{ rank-many }</b>
    [5] five <b>{ rank-many }</b>
    [6] six <b>{ rank-many }</b>
    [7] seven <b>{ rank-many }</b>
    [8] eight <b>{ rank-many }</b>
   *[other] { $count } <b>{ rank-many }</b>
}
card = { rank-one } of { $suit ->
    [spades] spades
    [hearts] hearts
    [diamonds] diamonds
   *[clubs] clubs
}
card-face-down = A card, face down
card-wrong = { $card }, not as claimed
card-count = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}

## Small words

list = { $first } and { $last }
# As in "Waiting for Cy and you".
you-in-list = you
seat-name = { $you ->
    [yes] You
   *[no] { $name }
}
menu = Menu
paused = Paused
close = Close
back = Back
leave = Leave
done = Done
ok = OK
not-now = Not now
continue = Continue
allow = Allow
refuse = Refuse
on = On
off = Off

## Home

tagline = Bull: the bluffing game for 3 to 10
motto = Lie to the people you love.
same-network = Same Wi-Fi or hotspot. No internet needed.
your-name = Your name
name-placeholder = Type it here
# For a player who practises without having given a name.
unnamed-player = Player
resume = Resume
resume-detail = { $you ->
    [yes] Your table
   *[no] { $name }’s table
}
resume-alone = Against bots
resume-rival = Against { $name }
resume-daily = The deal of { $date }
saved-tables = Saved games
forget-title = Forget this game?
forget-body = It cannot be resumed afterwards. If you were its host, it ends for everyone.
forget = Forget it
start-table = Start a table
join-with-code = Join with a code
join-this-table = Join the table
practice = Play alone
learn = Learn in a minute
end-lesson = Back to the table
how-to-play = How to play

## A browser's first page

welcome-table = Take a seat at { $name }’s table.
welcome-back = You can take your seat at { $name }’s table back.
welcome-looking = Looking for { $name }’s table…
welcome-left = You have left the table.
cancel = Cancel
welcome-waiting = Waiting for { $name } to let you in…
play-here = Play here
be-screen = Use as the table screen
open-in-app = I have the app

## Joining

join-title = Join a table
join-hint = Type the host’s six digits. Same Wi-Fi or hotspot; no internet needed.
join = Join
erase = Erase the last digit
paste = Paste
joining = Looking for the table…
joining-slowly = The table answers, but the network is slow. Still joining…
joining-asked = The table has no room. Its host is being asked to give you { $name }’s place…
digits-spoken = { $count ->
    [0] Table code, empty
   *[other] Table code: { $digits }
}
nearby-title = Tables nearby
nearby-none = No tables nearby yet
nearby-table = { $name }’s table
nearby-tag = starts with { $tag }

## The lobby

invite-title = Table code
invite-sheet = Scan to play
invite-hint = No app? Scan to play.
invite-browser-title = Invite someone
invite-browser-hint = They scan this, and play in a browser.
invite-locked = Locked: nobody new can join.
invite-code-shut = Too many wrong codes. The host can get a new one in the menu.
invite-no-network = No network. Turn on Wi-Fi or a hotspot so that others can join.
invite-unannounced = iPhones need the QR code: another program here blocks finding by code (port 5353).
networks-heading = Which network?
networks-about = This device is on more than one. If the page does not open, choose another for the QR code.
network-wifi = Wi-Fi
network-cable = Cable
network-hotspot = This device’s hotspot
network-hotspot-fallback = This device’s hotspot (IPv6)
network-tethering = USB or Bluetooth
network-wifi-direct = Wi-Fi Direct
network-other = Another network
invite-spoken = Table code: { $digits }. { $hint }
qr-spoken = QR code for joining this table
show-qr = Show the QR code
page-address = In a browser: { $address }
page-help-heading = Page won’t open?
page-help-camera = Scan with the Camera app. Other scanners close the page when you leave it.
page-help-type = If the browser refuses the link, type the address above.
page-help-data = If this Wi-Fi has no internet, turn mobile data off while you play.
page-help-allow = The browser itself may need permission. In Settings, allow it Nearby devices on a phone, or Local Network on a Mac.
no-wifi = No Wi-Fi here?
hotspot-on-heading = 1. One phone makes a hotspot
hotspot-on = Turn on the hotspot in one phone’s settings.
hotspot-on-android = Turn on the Wi-Fi hotspot in Settings. On most Android phones that works with no signal.
hotspot-on-iphone = Open Settings, then Personal Hotspot, and turn on Allow Others to Join.
hotspot-plan = An iPhone needs a mobile plan that includes a hotspot. Without one, use another phone, or any router, even with no internet.
hotspot-settings = Hotspot settings
hotspot-join-heading = 2. The others join it
hotspot-join = Choose that hotspot in the Wi-Fi settings. If it says that there is no internet, stay connected.
wifi-settings = Wi-Fi settings
hotspot-play-heading = 3. Play as usual
hotspot-play = The table notices the hotspot by itself. It is found fastest on the phone that makes the hotspot. The game uses no mobile data.
seats-title = { $count ->
    [one] { $count } player
   *[other] { $count } players, in playing order
}
add-bot = Add a bot
deal = Deal
deal-with-bot = Add a bot and deal
game-length = { $count ->
    [one] About a minute a game
   *[other] About { $count } minutes a game
}
way-classic = Classic
way-quick = Quick
way-evening = Evening
way-length = { $games ->
    [0] { $count } min
   *[other] { $games } games · { $count } min
}
way-length-spoken = { $games ->
    [0] { game-length }
   *[other] { $games } quick games, about { $count } minutes in all
}
need-players = { $count ->
    [one] Waiting for one more player. A bot will do.
   *[other] Waiting for { $count } more players. Bots will do.
}
waiting-to-deal = Waiting for { $name } to deal
sit-out = Sit the next game out
deal-me-in = Deal me in
tag-you = you
tag-host = host
tag-browser = browser
tag-bot = { $level } bot
tag-away = away
tag-left = gone
tag-watching = watching
tag-hints = hints on
tag-learning = learning…
tag-sits-out = sitting out
tag-passed = has passed
tag-skipped = skipped
tag-claimed = claimed { ranked-cards }
tag-won = won
tag-ready = ready
mark-passed = ✓ passed
mark-thinking = thinking…
tag-stand-in = a bot stands in
tag-on-turn = plays next
tag-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
mark-bot = bot
level-easy = Easy
level-friendly = Friendly
level-normal = Normal
level-hard = Hard
creature = Your creature
creature-taken = taken
said-creature-taken = Someone here has your creature, so you have another at this table.
creature-name = { $creature ->
    [octopus] Octopus
    [crab] Crab
    [whale] Whale
    [turtle] Turtle
    [shark] Shark
    [penguin] Penguin
    [pufferfish] Pufferfish
    [shrimp] Shrimp
    [dolphin] Dolphin
    [fish] Fish
    [bird] Bird
   *[squid] Squid
}
settings = Table settings
settings-change = Change
settings-rules = { $rules ->
    [standard] Standard rules
   *[other] { rule-set-name }
}
settings-quick = quick deal
settings-time = { $seconds ->
    [0] no wait to call
   *[other] { $seconds } s to call
}
rule-set = Rules
rule-set-name = { $rules ->
    [neighbours] Neighbours
    [rounds] Rounds
   *[standard] Standard
}
rule-set-about = { $rules ->
    [neighbours] Claim the same rank, one above or one below.
    [rounds] One rank a round: play it, or skip.
   *[standard] Each turn is one rank higher.
}
deal-size = Deal
deal-size-name = { $deal ->
    [quick] Quick
   *[all] Every card
}
deal-size-about = { $deal ->
    [quick] Seven cards each, or five from eight players.
   *[all] The whole pack is dealt.
}
match = Match
match-name = { $count ->
    [0] No match
    [one] First to win
   *[other] First to { $count } wins
}
match-about = The first to win that many games takes the match.
series-option = Series
series-length = { $count ->
    [0] No series
    [one] One game
   *[other] { $count } games
}
series-about = A series has a fixed number of games. In each, you get a point for every player left with more cards than you, and one more for the win.
decks = Decks
decks-count = { $count ->
    [one] { $count } deck
   *[other] { $count } decks
}
decks-auto = Auto ({ decks-count })
decks-about = Auto is one deck for up to five players or a quick deal, and otherwise two.
time-to-call = Time to call
time-off = Off
time-seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}
time-about = After each play the next one waits this long, so that everyone has a chance to call bull.
seat-place = Seat { $place } of { $count }
move-earlier = Move up
move-later = Move down
free-seat = Free this place
remove = Remove

## The table

pile = Pile: <b>{ card-count }</b>
hide-hand = Hide hand
show-hand = Show hand
hand-title = { $count ->
    [0] No cards left
    [one] Your last card
   *[other] Your { $count } cards
}
hand-watching = You are watching, and will be dealt into the next game.
hand-no-seat = You are watching. All ten seats are taken, so you play when one is free.
hand-sitting-out = You are sitting this game out.
next-ranks = Next: <b>{ $ranks }</b>
stack-spoken = { $count ->
    [0] { rank-many }, all picked
   *[other] { ranked-cards }
}
picked-spoken = Picked: { $card }
tray-hint = Pick 1 to 4 cards, any cards. Hold to peek.
tray-hint-plain = Pick 1 to 4 cards, any cards.
hint-marked = Pick the marked cards, or any others.
hint-none = You have none. Pick any card, and fib!
hint-none-or-skip = You have none. Skip, or pick any card and fib!
tray-label = { $count ->
    [one] Picked for your next play
   *[other] { $count } picked for your next play
}
empty-tray = Put back
hints = Hints
choose-rank = Choose a rank
change-rank = change
claim-title = What do you claim?
claim-spoken = Claim { rank-many }
skip = Skip
skips = { $you ->
    [yes] You skip
   *[no] { $name } skips
}
round-over = Nobody played on, so the pile is out of play
bull = Bull!
bull-stakes = on { $name } · { card-count }
play = Play
play-as = Play as { ranked-cards }
# Under Play, while the others still have time to call.
play-held = in a moment
play-queued = Queued
play-unqueue = take back
pass = Pass
hunch-true = Sounds true
hunch-fishy = Fishy
hunch-right = Your hunch was right
hunch-streak = { hunch-right }: { $count } in a row
hunch-wrong = Your hunch was wrong
nudge = Nudge
stand-in = Let a bot play for { $name }
play-for-me = Play for me
take-back = Take my seat back
bot-plays-for-you = A bot is playing for you
ask-for-seat = I am { $name }: move that seat here
opens = { $you ->
    [yes] You hold the ace of spades
   *[no] { $name } holds the ace of spades
}
opens-by-lot = { $you ->
    [yes] You open
   *[no] { $name } opens
}
turn = { $you ->
    [yes] Your turn: <b>{ rank-many }</b>
   *[no] { $name }’s turn: <b>{ rank-many }</b>
}
turn-among = { $you ->
    [yes] Your turn. <b>Claim…</b>
   *[no] { $name }’s turn: <b>{ $low }, { $same } or { $high }</b>
}
turn-any = { $you ->
    [yes] Your turn: <b>any rank</b>
   *[no] { $name }’s turn: <b>any rank</b>
}
plays-next = { $you ->
    [yes] You play { rank-many } next
   *[no] { $name } plays { rank-many } next
}
plays-next-among = { $you ->
    [yes] You play next: { $low }, { $same } or { $high }
   *[no] { $name } plays next: { $low }, { $same } or { $high }
}
plays-next-any = { $you ->
    [yes] You play next, any rank
   *[no] { $name } plays next, any rank
}
claims = { $you ->
    [yes] You claim { ranked-cards }
   *[no] { $name } claims { ranked-cards }
}
claimed = { seat-name } claimed { ranked-cards }
calls-bull = { $you ->
    [yes] You call <b>bull!</b>
   *[no] { $name } calls <b>bull!</b>
}
# $yours is "yes" when $claimant is the reader.
called = { $yours ->
    [yes] { $name } called bull on your { ranked-cards }
   *[no] { seat-name } called bull on { $claimant }’s { ranked-cards }
}
verdict-lie = { $you ->
    [yes] You were caught
   *[no] { $name } was lying
}
verdict-truth = { seat-name } told the truth
takes = { $you ->
    [yes] You take { card-count }
   *[no] { $name } takes { card-count }
}
took = { seat-name } took { card-count }
last-call = Last call
one-left = One card left
stamp-caught = Caught
stamp-true = True
if-stands = { $you ->
    [yes] If this stands, you win
   *[no] If this stands, { $name } wins
}
everyone-left = Everyone else has left. Bots play their cards.
waiting-for = Waiting for { $names }
waiting-for-absent = { $count ->
    [one] { $names } is away. The game waits.
   *[other] { $names } are away. The game waits.
}
story-title = This game
story-pile = On the pile: { card-count }
story-no-claims = No claims to show
story-calls = Calls, latest first
story-no-calls = No calls yet
story-aside = Out of play, unseen: { card-count }
story-caught = { $you ->
    [yes] You caught { $claimant } lying
   *[no] { $yours ->
        [yes] { $name } caught you lying
       *[no] { $name } caught { $claimant } lying
    }
}
story-wrong = { $you ->
    [yes] You were wrong about { $claimant }
   *[no] { $yours ->
        [yes] { $name } was wrong about you
       *[no] { $name } was wrong about { $claimant }
    }
}
story-latest = { $call }: { card-count }

## The host is gone

waiting-for-host = Waiting for { $name }’s phone
game-is-safe = The game is safe. It goes on as soon as { $name } is back on this network with Deckhand open.
may-have-closed = That phone may be asleep, or the table may have closed.
afresh = New game with those here
off-the-network = This device is on no network. The game is safe: join the table’s Wi-Fi or hotspot again, and it goes on.
take-over = Continue on this phone
take-over-computer = Continue on this computer
would-be-redealt = With only bots left, the cards would be dealt anew. The score stays.
no-card-moves = Everyone keeps their cards.
offering = { $count ->
    [0] Waiting a moment for the others…
    [one] One more player must accept.
   *[other] { $count } more players must accept.
}
offering-lacks-key = To keep the cards, someone else who was here for this deal must accept.
offering-browsers = Accepted in a browser: { $names }.
offered = { $name } offers to host the rest of the game.
follow = Continue on { $name }’s phone
following = Waiting for the others to accept { $name }’s offer…
hand-over = Hand over the table
hand-over-to = Hand the table to { $name }
hand-over-about = The game moves to another player’s phone. Nothing is redealt or shown, and you keep your seat.
hand-over-nobody = Only a seated player with the app can take the table, and none is here now.

## The result

wins = { $you ->
    [yes] You win
   *[no] { $name } wins
}
wins-match = { $you ->
    [yes] You win the match
   *[no] { $name } wins the match
}
wins-series = { $you ->
    [yes] You take the evening
   *[no] { $name } takes the evening
}
share-series = { $names } share the evening
wins-by-bot = A bot went out for { $name }
won-truly = { $count ->
    [one] The last { rank-one } was real
   *[other] The last { ranked-cards } were real
}
won-unchallenged = Nobody called the last play
cards-left = { card-count } left
cards-before-call = { card-count } before the last call
award-bluffer = Best bluffer
award-bluffer-detail = { $count ->
    [one] { seat-name }, { $count } lie unseen
   *[other] { seat-name }, { $count } lies unseen
}
award-caller = Sharpest caller
award-caller-detail = { $count ->
    [one] { seat-name }, right on a single call
   *[other] { seat-name }, { $right } of { $count } calls
}
# At the end of a match or a series, each person gets one of these beside their name.
award-lie-detector = Lie detector: { $right } of { $count }
award-best-bluffer = Best bluffer: { $count } unseen in one game
award-sharpest-caller = Sharpest caller: { $right } of { $count }
award-collector = Collector: took { card-count }
award-never-caught = Never caught
award-misjudged = { $count ->
    [one] Misjudged: { $count } true claim called
   *[other] Misjudged: { $count } true claims called
}
award-foghorn = { $count ->
    [one] Foghorn: { $count } call
   *[other] Foghorn: { $count } calls
}
award-red-handed = { $count ->
    [one] Red-handed: caught in { $count } lie
   *[other] Red-handed: caught in { $count } lies
}
award-big-gulp = Big gulp: { card-count } at once
award-clean-hands = Clean hands: never picked up
award-above-suspicion = Above suspicion: never doubted
award-fair-judge = Fair judge: no wrong call
award-lie-catcher = { $count ->
    [one] Lie catcher: { $count } lie caught
   *[other] Lie catcher: { $count } lies caught
}
award-trusting = Trusting soul: never called bull
award-big-spender = { $count ->
    [one] Big spender: { $count } play of 3 or 4
   *[other] Big spender: { $count } plays of 3 or 4
}
award-daredevil = { $count ->
    [one] Daredevil: { $count } lie that failed
   *[other] Daredevil: { $count } lies that failed
}
award-suspicious = { $count ->
    [one] Suspicious mind: { $count } wrong call
   *[other] Suspicious mind: { $count } wrong calls
}
award-good-sport = Good sport: picked up { card-count }
award-talk-of-the-table = { $count ->
    [one] Talk of the table: doubted { $count } time
   *[other] Talk of the table: doubted { $count } times
}
award-small-steps = Small steps: never over 2 cards
award-doubter = { $count ->
    [one] Doubter: { $count } call
   *[other] Doubter: { $count } calls
}
award-soft-heart = Soft heart: exposed nobody
award-card-shedder = Card shedder: laid { card-count }
award-steady-hand = { $count ->
    [one] Steady hand: { $count } play
   *[other] Steady hand: { $count } plays
}
award-sea-legs = { $count ->
    [one] Sea legs: { $count } game played
   *[other] Sea legs: { $count } games played
}
hunches-best = Best hunches
hunches-own = Your hunches
hunches-score = { $right } of { $count } right
play-again = Play again
podium-place = Place { $place }
series-game = Game { $game } of { $count }
series-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
next-game = Next game
new-series = New series
new-match = New match
again = Again!
again-no-seat = ✓ Waiting for a seat
again-chosen = ✓ You are in
ready-count = { $ready } of { $count } ready
scores-title = Wins
boast = { $you ->
    [yes] Your boldest lie: “{ ranked-cards }”
   *[no] { $name }’s “{ ranked-cards }”
}
lie-said = { seat-name } said “{ ranked-cards }”
stamp-got-away = Got away with it
go-on = Tap to go on
go-on-keys = Go on
boast-secret = Only you can see this
gloat = Show the table
change-table = Change table

## Announcements

said-dealt = The cards are dealt
said-last-call = Last call: { claims }
said-one-left = { claims }. { one-left }
said-cleared = { round-over }: { card-count }
said-verdict = { $cards }. { $verdict }. { $pickup }.
said-joined = { $name } has joined
said-watches = { $name } is watching, and plays in the next game
said-only-watches = { $name } is watching
said-left = { $name } has left
said-away = { $name } is away
said-back = { $name } is back
said-nudged = { $name } nudges you: the table is waiting
said-nudge-sent = Nudged
said-seat-asked = { $name } has been asked to move the seat
said-seat-denied = { $name } did not move the seat
news-seat-moved = { $you ->
    [yes] Your seat is now on this device
   *[no] { $name }’s seat has moved to another device
}
news-left = { $name } has left. A bot plays those cards.
news-reunited = The table had split. It goes on from { $name }’s game.
news-game-ended = { seat-name } ended the game
news-new-host = { $you ->
    [yes] You are the host now.
   *[no] { $name } is the host now.
}
news-game-lost = The last game was lost, but the score stands.
ongoing-title = Hosting a table
ongoing-text = { $count ->
    [one] { $count } player. The game needs this phone.
   *[other] { $count } players. The game needs this phone.
}
ongoing-guest-title = At a table with { $name }
ongoing-guest-text = This phone will buzz when it is your turn.
ongoing-your-turn = Your turn

## The menu

sound = Sound
announcer = Announcer
keep-awake = Keep the screen on
language = Language
language-auto = Same as this device
privacy = Privacy
licences = Licences
licences-about = Deckhand { $version } is free software, under the MIT or the Apache 2.0 licence. It is built with the work of others:
report = Report a problem
report-about = Deckhand keeps a short log of its connections and faults. It holds network addresses, but no card, name or code. Send it with a few words on what went wrong.
report-file = It is the file deckhand.log in the data directory, which deckhand --help describes.
share-report = Share the log
lock-table = Lock the table
new-code = Get a new code
allow-browsers = Allow browser guests
table-screen = Table screen
screen-about = A TV, a laptop or a spare tablet can show the table to the room. It takes no seat, and never gets a hand. Type this into its browser:
screen-steps = There, choose “{ be-screen }”. Then allow it here.
screen-warning = It shows the table’s code and a QR code, so anyone who can see it can join.
screen-title = Allow a table screen?
screen-dismiss = { $count ->
    [one] Dismiss the screen
   *[other] Dismiss all { $count } screens
}
end-game = End the game

## Questions

leave-title = Leave the table?
leave-alone-body = This game and its tally will be gone.
leave-game-body = A bot plays your cards. You can come back to them until this game ends.
leave-lobby-body = You can join again with the code.
leave-browser-body = You can ask for a seat again on this page.
leave-screen-body = This screen stops showing the table. The game goes on.
close-title = Close the table?
close-body = You are the host, so this ends it for everyone.
close-table = Close for everyone
end-title = End this game?
end-body = Nobody wins it, and everyone goes back to the lobby.
remove-title = Remove { $name }?
remove-body = That device cannot join this table again. During a game, a bot plays its cards.
remove-bot-body = You can add another bot in the lobby.
switch-title = Go to another table?
switch-body = This link is for a different table. Once you are in there, you leave this one.
switch = Leave and join
explain-body = Deckhand finds the other players’ phones on your Wi-Fi or hotspot, so your phone will ask you to allow that. Nothing goes to the internet.
open-settings = Open Settings
ask-again = Ask me again
battery-title = Your battery is low
battery-body = The game runs on this phone. Hand it to another player now, and nothing is lost.
browser-title = Let { $name } in?
browser-no-link = { $name } has not scanned the code.
browser-opens-table = If you allow it, anyone else who scans the QR code also gets in, without your being asked.
browser-after-removal = Someone was removed from this table, so you are asked about each new browser.
seat-title = Move { $name }’s seat?
seat-body = The device that joined as { $asker } asks for { $name }’s seat and cards. Allow it only if that really is { $name }. Everyone will be told.

## Refusals

refused-too-late = Too late: that play is closed.
refused-called-first = Too late: { $name } called first.
refused-not-now = That cannot be done at this point of the game.
refused-no-such-claim = There is no such play to answer.
refused-own-claim = That play is your own. Only the others can answer it.
refused-already-passed = You have passed, and a pass is final.
refused-had-hunch = You already have a hunch about that play.
refused-not-last-call = Passing is only for last call. To let a play go, do nothing.
refused-last-call = It is last call, so nobody plays. Call bull or pass.
refused-watching = You are watching this game. You can play in the next.
refused-host-only = Only the host can do that.
refused-too-fast = Too many requests at once. Wait a moment and try again.
refused-not-that-seat = That cannot be done for that seat now.
refused-offline = The host cannot be reached. Try again when the table is back.
refused-no-room = The table is full: it seats ten.
refused-too-few-players = Bull needs at least three players. Wait for more, or add a bot.
refused-not-your-turn = It is not your turn.
refused-bad-cards = Play one to four cards from your own hand.
refused-bad-rank = That rank cannot be claimed now.
refused-no-skipping = This turn cannot be skipped. Play at least one card.
refused-creature-taken = Someone else has that creature. Choose another.
refused-too-early = Not yet: the others still have time to call or to see the cards.

## Problems

title-cannot-join = Could not join
title-permission = Allow the local network
title-restarted = Deckhand had to restart
title-closed = The table has closed
title-removed = You were removed
title-replaced = Your seat is on another device
title-versions = One app needs an update
title-cannot-resume = Could not resume
title-cannot-save = The table is not being saved
title-settings = Your settings
problem-bad-command = That is not a command. Try play AS 10H, bull 17, pass 17, start, rematch or quit.
problem-bad-name = Type a name, so that the others know who you are.
problem-code-length = A code has six digits, and this has { $count }.
problem-code-not-digits = A code is six digits, like 482 913.
problem-bad-link = That link is not whole, or not a Deckhand link. Copy it again, or type the code.
problem-no-network = This device is on no network. Join the host’s Wi-Fi or hotspot, and try again.
problem-permission = Deckhand is not allowed to use the local network, so it cannot find other phones. Allow it in Settings, and it will try again by itself.
problem-permission-nearby-devices = Deckhand is not allowed to find other phones. In Settings, open Permissions and allow Nearby devices. It will then try again by itself.
problem-permission-declined = Deckhand cannot find other phones until you allow it. Nothing goes to the internet.
problem-no-table = No table with that code was found. Check the code, and that you are on the host’s Wi-Fi. Some networks hide phones from each other: scan the QR code, or use one phone’s hotspot.
problem-unreachable = The table cannot be reached from here. Some Wi-Fi keeps phones apart: put everyone on one phone’s hotspot, and turn off any VPN.
problem-firewalled = The table is there, but its computer does not answer. Its host should let Deckhand through the firewall (port { $port }, UDP and TCP). If that is not it, put everyone on one phone’s hotspot, and turn off any VPN.
problem-busy = The table is busy with other arrivals. Try again in a moment.
problem-garbled = A message between this device and the table could not be read. Try again.
problem-this-app-older = The Deckhand on this device is too old to play with the other one. Update it. { $meanwhile }
problem-other-app-older = The Deckhand on the other device is too old to play with this one. It needs an update. { $meanwhile }
meanwhile-scan = Until then, the guest can scan the QR code and play in a browser.
meanwhile-browser = Until then, you can play in the browser.
meanwhile-browser-at = Until then, you can play in a browser at { $url }
play-in-browser = Play in the browser
problem-screen-dismissed = The host has dismissed this screen.
problem-bad-record = Your record could not be read, so a new one begins. The old file has been kept aside, and any saved table is safe.
problem-bad-settings = Your settings could not be read, so please choose them again. The old file has been kept aside, and your games and record are safe.
problem-wrong-code = That code is not right. Check it with the host.
problem-code-shut = This table has had too many wrong codes. Scan its QR code, or ask the host for a new code.
problem-removed = The host has removed this device from the table.
problem-browser-declined = The host did not let this browser in.
problem-place-freed = The host freed your place while you were away.
problem-place-moved = Your place was moved to another device while you were away.
problem-locked = The table was locked when you asked. Ask the host to unlock it, then try again.
problem-full = The table was full when you asked. Ask the host to make room, then try again.
problem-closed = The host has closed the table. To play on, join a new one or start your own in the app.
problem-replaced = Another device with a copy of this one’s data has taken the seat. Resume takes it back.
problem-turned-away = The table did not let this device in. Ask its host why, or update Deckhand and try again.
problem-question-gone = That request is no longer open.
problem-no-save = There is no table to return to. Start or join one.
problem-damaged-save = The saved table is damaged and cannot be opened. The file has been kept aside. Start or join a new table.
problem-newer-save = The saved table is from a newer Deckhand. The file has been kept aside; update the app to open it.
problem-cannot-save = The game goes on, but this device can save neither it nor your record. Free some storage before you close Deckhand.
problem-restarted = Something went wrong inside the app. If you were at a table, Resume takes you back. You can tell us with Report a problem, in the menu.
problem-fatal-save = The saved table made Deckhand fail twice, so the file has been kept aside. Start or join a table; the others can go on with theirs.
start-in-use = Deckhand is already running. Close it completely, then open it again.
start-failed = Check that this device has some free storage, then try again.

## The guided game

coach-truth = Be first to empty your hand. Aces open: pick both of yours and play them.
coach-ranks-rise = Cards go face down, and each turn is one rank higher.
coach-lie = You must play 4s, and you have none. So lie: play your 5 as a 4.
coach-got-away = Nobody called. You got away with it!
coach-call = Four 5s? You have just laid one yourself. Call bull!
coach-reveal = A liar takes the whole pile. If the claim was true, the caller does.
coach-liar-takes = Caught! The game goes on with the next rank.
coach-last-call = A last card wins unless it is a lie and someone calls. Call it!
coach-go-out = Your last two cards really are 7s. Play them.
coach-stands = Now they must call or pass, and you told the truth.
coach-done = That is the whole game.

## The rules

rules-aim-heading = The aim
rules-aim = Be the first with an empty hand.
rules-deal = { $deal ->
    [quick] Everyone gets seven cards, or five from eight players. The rest are out of play, unseen. A random player opens.
   *[all] The whole pack is dealt, and whoever has the ace of spades opens.
}
rules-decks-auto = Up to five players use one deck, and six or more use two.
rules-decks = { $count ->
    [one] This table plays with one deck, so there are four cards of each rank.
   *[other] This table plays with two decks, so there are eight cards of each rank.
}
rules-turn-heading = Your turn
rules-ranks = { $rules ->
    [neighbours] The opener claims any rank. Each later claim is the same rank, one above or one below. Kings and 2s are next to aces.
    [rounds] Whoever leads a round claims any rank, and the whole round is played as that rank.
   *[standard] Aces come first. Each turn is one rank higher: 2s, 3s and so on to kings, then aces again.
}
rules-play = { $rules ->
    [rounds] Lay one to four cards face down and claim that they are that rank. You may lie. Unless you lead, you may skip instead: you are then out of the round, but can still call. When all but the last to play have skipped, the pile leaves the game unseen.
   *[standard] Lay one to four cards face down and claim that they are that rank. Any cards will do: you may lie, but you may not skip.
}
rules-call-heading = Calling bull
rules-call = Anyone who doubts a play can call bull, until the next play is down. Its cards are turned over.
rules-verdict = One wrong card, and the liar takes the whole pile. All right, and the caller takes it.
rules-after-call = { $rules ->
    [neighbours] The next player then claims any rank.
    [rounds] { $deal ->
        [quick] That ends the round. However a round ends, the player after the last to play leads the next, but anyone who has not played yet goes first.
       *[all] That ends the round, and whoever was right leads the next. After a round with no call, the last to play leads.
    }
   *[standard] Play then goes on in the same order.
}
rules-time = After each play the next one waits { time-seconds }, so that there is time to call.
rules-time-off = At this table the next play need not wait, so call quickly.
rules-hunches = Not sure enough to call? Choose “{ hunch-true }” or “{ hunch-fishy }”. Nobody sees your hunch, and it costs no card. The next player can press Play early, and the wait ends once everyone has decided.
rules-last-heading = Last call
rules-last = When a play empties a hand, everyone else must call or pass. A lie that is called takes the pile, and the game goes on. Otherwise that player wins.
picture-claim = An octopus lays two cards face down, and claims two jacks.
picture-call = A whale calls bull on those two cards.
picture-verdict = They are a jack and a queen, so the octopus is caught.
picture-last = A pufferfish lays its last card, and claims a 7.

## The privacy policy

privacy-collected-heading = We collect nothing
privacy-collected = Deckhand has no server, account, advertising or analytics. It sends nothing to us, or to anyone beyond your local network.
privacy-shared-heading = What the room can see
privacy-shared = The devices at your table get your name, your moves, the totals of your hunches, whether you use hints or the lesson, your device’s public key and its addresses on the network. They also get your score at that table, and keep it with your name and key if you leave. A host’s name and the first two digits of its code are visible to everyone on the same network.
privacy-host = The host’s device deals, so it holds every hand and hunch. It never shows them. Each guest’s app holds a sealed copy, which it cannot read alone.
privacy-browser = The whole game is encrypted, between apps and with browsers. The page that a browser loads is not, but it holds nothing about you or the game.
privacy-stored-heading = What stays on this device
privacy-stored = Your name, your settings, your record of games, with the days whose deal you played and your time zone then, a random key and your last six tables. A browser keeps the names and addresses of the apps at its last table, to find that table again. Removing the app, or clearing the page’s data in a browser, removes them.
privacy-log = The apps also keep a short log, with network addresses but no card, name or code. It leaves the device only if you share it.
open-policy = Read the privacy policy online

## Playing alone

ladder-title = The crew
play-rival = Play { $name }
rung-locked = locked
stars = { $count } of 3 stars
turn-count = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}
out-in-turns = Out in { turn-count }
next-star = Win in { turn-count } for another star
rival-clue = { $rung ->
    [1] Watch the pile when it calls
    [2] See what you can get away with
    [3] Are all those cards real?
    [4] Watch how many it lays
    [5] Watch the pile when it keeps quiet
   *[6] It forgets nothing that it has seen
}
said-clue = A clue to { $name }: { rival-clue }
rival-habit = { $rung ->
    [1] Calls on a whim, once the pile has grown
    [2] Believes almost anything
    [3] Cannot resist adding a card
    [4] Until its last cards, never lies with one and always with two
    [5] Dares not call a big pile, except at last call
   *[6] The captain: counts every card
}
rival-beaten = { $rung ->
    [6] You have beaten the whole crew, captain and all.
   *[other] You beat { $name }! The habit: { rival-habit }.
}
hint-rival = { $rung ->
    [1] Notice how big the pile is whenever this crew calls.
    [2] This crew hardly called. How much could you get away with?
    [3] This crew lays a lot of cards at a time. Can they all be real?
    [4] Compare this crew’s single cards with its pairs.
    [5] Notice how big the pile is when this crew stops calling.
   *[6] The captain remembers every card that was shown. Plan your last play from your next ranks.
}
daily = Today’s deal
daily-new = Today’s deal is here
daily-about = The same cards for everyone.
daily-waiting = Your first try is waiting.
daily-unfinished = First try: not finished
daily-first = First try: { $outcome }
daily-lost = { cards-left }
daily-par = Par: out in { turn-count }
par = Par { $turns }
days-running = { $count ->
    [one] { $count } day running
   *[other] { $count } days running
}
leave-daily-body = Only your first try counts. If you leave, it stays unfinished.
finish-later = Finish later
share-result = Share result
copy-result = Copy result
free-play = Free play
free-level = Bots
free-seats = Players
record = Your record
record-games = Games
record-wins = Wins
record-streak = Wins in a row
record-best-streak = Best streak
record-best-days = Most days running
record-lies = Lies landed
record-calls = Right calls
record-unreadable = The record in { $folder } cannot be read. It may be damaged, or from a newer Deckhand.
reset-record = Reset the record
reset-title = Reset your record?
reset-body = Your figures, stars and streak of days go back to zero, and the ladder to its first rung.
reset = Reset

## The replay

replay = Replay
replay-about = Every play, face up
replay-about-slips = What cost you most
replay-costliest = What cost you most
replay-costly = And next
replay-no-slips = Going by what you could know, you made no clear mistake.
replay-cut = The first plays of this game were not kept.
replay-liars = Who was lying
replay-lies = { $lies ->
    [one] { $lies } lie
   *[other] { $lies } lies
} in { $count ->
    [one] { $count } play
   *[other] { $count } plays
}
replay-pile = Pile { $number }
replay-unseen = A lie, and nobody called it.
slip-last-call = You let { $name } go out on a lie. Call every last call: if it is true, you had lost anyway.
slip-proof-in-hand = Your own hand showed that this could not be true. { $name } would have picked up { card-count }.
slip-proof-seen = The cards that you had held or seen showed that this could not be true. { $name } would have picked up { card-count }.
slip-long-shot = From what you had seen, the chance of a lie was about { $percent } in 100. The call cost you { card-count }.
slip-last-lie = No play is likelier to be called than a last one, so keep true cards for it. This lie cost you { card-count }.
slip-needless-lie = You could have told the truth. The lie cost you { card-count }.
slip-no-skip = You could have skipped. The lie cost you { card-count }.
slip-big-lie = Fewer cards would have been harder to disprove. The lie cost you { card-count }.
slip-shed = You lied with the card that your next turn needed. The lie that this forced cost you { card-count }.
slip-held-back = You kept back { card-count } that you could have laid at no risk.
