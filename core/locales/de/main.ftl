### German. It says du. The call is „Gelogen!“ and to call is zweifeln.
### The host is die Spielleitung, which has no gender. Names take "von", never a genitive.

## Cards

rank-one = { $rank ->
    [ace] Ass
    [two] Zwei
    [three] Drei
    [four] Vier
    [five] Fünf
    [six] Sechs
    [seven] Sieben
    [eight] Acht
    [nine] Neun
    [ten] Zehn
    [jack] Bube
    [queen] Dame
   *[king] König
}
rank-many = { $rank ->
    [ace] Asse
    [jack] Buben
    [queen] Damen
    [king] Könige
   *[other] { rank-one }en
}
# Nominative.
ranked-cards = { $count ->
    [1] { $rank ->
        [ace] ein
        [jack] ein
        [king] ein
       *[other] eine
    } <b>{ rank-one }</b>
    [2] zwei <b>{ rank-many }</b>
    [3] drei <b>{ rank-many }</b>
    [4] vier <b>{ rank-many }</b>
    [5] fünf <b>{ rank-many }</b>
    [6] sechs <b>{ rank-many }</b>
    [7] sieben <b>{ rank-many }</b>
    [8] acht <b>{ rank-many }</b>
   *[other] { $count } <b>{ rank-many }</b>
}
# These three are accusative.
grammar-some-cards = { $count ->
    [1] { $rank ->
        [jack] einen <b>Buben</b>
        [king] einen <b>König</b>
       *[other] { ranked-cards }
    }
   *[other] { ranked-cards }
}
grammar-the-cards = { $count ->
    [1] { $rank ->
        [ace] das Ass
        [jack] den Buben
        [king] den König
       *[other] die { rank-one }
    }
   *[other] die { ranked-cards }
}
grammar-your-cards = { $count ->
    [1] { $rank ->
        [ace] dein Ass
        [jack] deinen Buben
        [king] deinen König
       *[other] deine { rank-one }
    }
   *[other] deine { ranked-cards }
}
card = { $suit ->
    [spades] Pik
    [hearts] Herz
    [diamonds] Karo
   *[clubs] Kreuz
}-{ rank-one }
card-face-down = Eine verdeckte Karte
card-wrong = { $card }, nicht wie angesagt
card-count = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}

## Small words

list = { $first } und { $last }
# Accusative: it follows "auf" or "für".
you-in-list = dich
seat-name = { $you ->
    [yes] Du
   *[no] { $name }
}
# The subject and auxiliary of a past tense.
grammar-has = { $you ->
    [yes] Du hast
   *[no] { $name } hat
}
menu = Menü
paused = Pause
close = Schließen
back = Zurück
leave = Verlassen
done = Fertig
ok = OK
not-now = Jetzt nicht
continue = Weiter
allow = Erlauben
refuse = Ablehnen
on = An
off = Aus

## Home

tagline = Mogeln: das Bluffspiel für 3 bis 10
motto = Belüge deine Liebsten.
same-network = Im selben WLAN oder Hotspot. Kein Internet nötig.
your-name = Dein Name
name-placeholder = Hier eintippen
unnamed-player = Gast
resume = Fortsetzen
resume-detail = { $you ->
    [yes] Dein Tisch
   *[no] Tisch von { $name }
}
resume-alone = Gegen Bots
resume-rival = Gegen { $name }
resume-daily = Das Blatt vom { $date }
saved-tables = Gespeicherte Spiele
forget-title = Dieses Spiel verwerfen?
forget-body = Danach lässt es sich nicht mehr fortsetzen. Warst du Gastgeber, endet es für alle.
forget = Verwerfen
start-table = Tisch eröffnen
join-with-code = Mit Code beitreten
join-this-table = Dem Tisch beitreten
practice = Allein spielen
learn = In 1 Minute lernen
end-lesson = Zurück zum Tisch
how-to-play = Spielregeln

## A browser's first page

welcome-table = Setz dich an den Tisch von { $name }.
welcome-back = Du kannst deinen Platz am Tisch von { $name } wieder einnehmen.
welcome-looking = Der Tisch von { $name } wird gesucht …
welcome-left = Du hast den Tisch verlassen.
cancel = Abbrechen
welcome-waiting = Warte, bis { $name } dich hereinlässt …
play-here = Hier spielen
be-screen = Als Tischbildschirm nutzen
open-in-app = Ich habe die App

## Joining

join-title = Einem Tisch beitreten
join-hint = Gib die sechs Ziffern des Tisches ein. Im selben WLAN oder Hotspot, kein Internet nötig.
join = Los
erase = Letzte Ziffer löschen
paste = Einfügen
joining = Tisch wird gesucht …
joining-slowly = Der Tisch antwortet, aber das Netz ist langsam. Der Beitritt läuft noch …
joining-asked = Am Tisch ist nichts frei. Der Gastgeber wird gefragt, ob du den Platz von { $name } bekommst…
digits-spoken = { $count ->
    [0] Tischcode, leer
   *[other] Tischcode: { $digits }
}
nearby-title = Tische in der Nähe
nearby-none = Noch kein Tisch in der Nähe
nearby-table = Tisch von { $name }
nearby-tag = beginnt mit { $tag }

## The lobby

invite-title = Tischcode
invite-sheet = Scannen und mitspielen
invite-hint = Keine App? Einfach scannen.
invite-browser-title = Jemanden einladen
invite-browser-hint = Scannen und im Browser mitspielen.
invite-locked = Gesperrt: Niemand kann mehr beitreten.
invite-code-shut = Zu viele falsche Codes. Die Spielleitung kann im Menü einen neuen holen.
invite-no-network = Kein Netz. Schalte WLAN oder einen Hotspot ein, damit andere beitreten können.
invite-unannounced = iPhones brauchen den QR-Code: Ein anderes Programm blockiert hier die Suche per Code (Port 5353).
networks-heading = Welches Netz?
networks-about = Dieses Gerät ist in mehreren. Wenn sich die Seite nicht öffnet, wähle ein anderes für den QR-Code.
network-wifi = WLAN
network-cable = Kabel
network-hotspot = Hotspot dieses Geräts
network-hotspot-fallback = Hotspot dieses Geräts (IPv6)
network-tethering = USB oder Bluetooth
network-wifi-direct = Wi-Fi Direct
network-other = Anderes Netz
invite-spoken = Tischcode: { $digits }. { $hint }
qr-spoken = QR-Code, um diesem Tisch beizutreten
show-qr = QR-Code zeigen
page-address = Im Browser: { $address }
page-help-heading = Die Seite öffnet sich nicht?
page-help-camera = Scanne mit der Kamera-App. Andere Scanner schließen die Seite, wenn du sie verlässt.
page-help-type = Wenn der Browser den Link ablehnt, tippe die Adresse oben ein.
page-help-data = Wenn dieses WLAN kein Internet hat, schalte beim Spielen die mobilen Daten aus.
page-help-allow = Vielleicht braucht der Browser selbst eine Erlaubnis. Erlaube ihm in den Einstellungen „Geräte in der Nähe“, am Mac „Lokales Netzwerk“.
no-wifi = Kein WLAN hier?
hotspot-on-heading = 1. Ein Handy macht einen Hotspot
hotspot-on = Schalte in den Einstellungen eines Handys den Hotspot ein.
hotspot-on-android = Schalte in den Einstellungen den WLAN-Hotspot ein. Auf den meisten Android-Handys geht das ohne Empfang.
hotspot-on-iphone = Öffne die Einstellungen, dann „Persönlicher Hotspot“, und schalte „Zugriff für andere erlauben“ ein.
hotspot-plan = Ein iPhone braucht dafür einen Mobilfunktarif mit Hotspot. Sonst nehmt ein anderes Handy oder irgendeinen Router, auch ohne Internet.
hotspot-settings = Hotspot-Einstellungen
hotspot-join-heading = 2. Die anderen verbinden sich
hotspot-join = Wählt diesen Hotspot in den WLAN-Einstellungen. Bleibt verbunden, auch wenn es heißt, er habe kein Internet.
wifi-settings = WLAN-Einstellungen
hotspot-play-heading = 3. Spielt wie immer
hotspot-play = Der Tisch bemerkt den Hotspot von selbst. Am schnellsten wird er auf dem Handy mit dem Hotspot gefunden. Das Spiel verbraucht keine mobilen Daten.
seats-title = { $count ->
    [one] { $count } am Tisch
   *[other] { $count } am Tisch, in Spielreihenfolge
}
add-bot = Bot hinzufügen
deal = Austeilen
deal-with-bot = Mit Bot austeilen
game-length = { $count ->
    [one] Etwa eine Minute pro Spiel
   *[other] Etwa { $count } Minuten pro Spiel
}
way-classic = Klassisch
way-quick = Schnell
way-evening = Abend
way-length = { $games ->
    [0] { $count } Min.
   *[other] { $games } Spiele · { $count } Min.
}
way-length-spoken = { $games ->
    [0] { game-length }
   *[other] { $games } schnelle Spiele, zusammen etwa { $count } Minuten
}
need-players = { $count ->
    [one] Es fehlt noch eine Person. Ein Bot geht auch.
   *[other] Es fehlen noch { $count } Personen. Bots gehen auch.
}
waiting-to-deal = Warte, bis { $name } austeilt
sit-out = Nächstes Spiel aussetzen
deal-me-in = Ich spiele mit
# A tag can follow the reader’s own name, so none has a conjugated verb.
tag-you = du
tag-host = Spielleitung
tag-browser = Browser
tag-bot = Bot ({ $level })
tag-away = weg
tag-left = gegangen
tag-watching = im Publikum
tag-hints = mit Tipps
tag-learning = lernt…
tag-sits-out = in der Pause
tag-passed = gepasst
tag-skipped = setzt aus
tag-claimed = Ansage: { ranked-cards }
tag-won = gewonnen
tag-ready = bereit
mark-passed = ✓ passt
mark-thinking = überlegt…
tag-stand-in = von einem Bot vertreten
tag-on-turn = am Zug
tag-wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}
mark-bot = Bot
level-easy = Leicht
level-friendly = Freundlich
level-normal = Normal
level-hard = Schwer
creature = Dein Tier
creature-taken = vergeben
said-creature-taken = Dein Tier hat hier schon jemand, darum hast du an diesem Tisch ein anderes.
creature-name = { $creature ->
    [octopus] Krake
    [crab] Krabbe
    [whale] Wal
    [turtle] Schildkröte
    [shark] Hai
    [penguin] Pinguin
    [pufferfish] Kugelfisch
    [shrimp] Garnele
    [dolphin] Delfin
    [fish] Fisch
    [bird] Vogel
   *[squid] Kalmar
}
settings = Tisch-Einstellungen
settings-change = Ändern
settings-rules = { $rules ->
    [standard] Standardregeln
   *[other] { rule-set-name }
}
settings-quick = schnell ausgeteilt
settings-time = { $seconds ->
    [0] keine Wartezeit
   *[other] { $seconds } s zum Zweifeln
}
rule-set = Regeln
rule-set-name = { $rules ->
    [neighbours] Nachbarn
    [rounds] Runden
   *[standard] Standard
}
rule-set-about = { $rules ->
    [neighbours] Sag denselben Wert an, einen darüber oder einen darunter.
    [rounds] Ein Wert pro Runde: mitlegen oder aussetzen.
   *[standard] Mit jedem Zug steigt der Wert um eins.
}
deal-size = Austeilen
deal-size-name = { $deal ->
    [quick] Schnell
   *[all] Alle Karten
}
deal-size-about = { $deal ->
    [quick] Je sieben Karten, ab acht Personen fünf.
   *[all] Alle Karten werden verteilt.
}
match = Match
match-name = { $count ->
    [0] Kein Match
    [one] Bis zum ersten Sieg
   *[other] Bis { $count } Siege
}
match-about = Wer zuerst so viele Spiele gewinnt, gewinnt das Match.
series-option = Serie
series-length = { $count ->
    [0] Keine Serie
    [one] Ein Spiel
   *[other] { $count } Spiele
}
series-about = Eine Serie hat eine feste Zahl von Spielen. In jedem gibt es einen Punkt für jede Person, die mehr Karten übrig hat als du, und einen weiteren für den Sieg.
decks = Kartensätze
decks-count = { $count ->
    [one] { $count } Satz
   *[other] { $count } Sätze
}
decks-auto = Auto ({ decks-count })
decks-about = Auto heißt: ein Kartensatz für bis zu fünf Personen oder beim schnellen Austeilen, sonst zwei.
time-to-call = Zeit zum Zweifeln
time-off = Aus
time-seconds = { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
}
time-about = Nach jedem Zug wartet der nächste so lange, damit alle „Gelogen!“ rufen können.
seat-place = Platz { $place } von { $count }
move-earlier = Nach oben
move-later = Nach unten
free-seat = Platz freigeben
remove = Entfernen

## The table

pile = Stapel: <b>{ card-count }</b>
hide-hand = Verdecken
show-hand = Anzeigen
hand-title = { $count ->
    [0] Keine Karten mehr
    [one] Deine letzte Karte
   *[other] Deine { $count } Karten
}
hand-watching = Du schaust zu und bist im nächsten Spiel dabei.
hand-no-seat = Du schaust zu. Alle zehn Plätze sind besetzt; du spielst mit, sobald einer frei wird.
hand-sitting-out = Du setzt in diesem Spiel aus.
next-ranks = Dann: <b>{ $ranks }</b>
stack-spoken = { $count ->
    [0] { rank-many }, alle gewählt
   *[other] { ranked-cards }
}
picked-spoken = Gewählt: { $card }
tray-hint = Wähle 1 bis 4 Karten, egal welche. Zum Ansehen halten.
tray-hint-plain = Wähle 1 bis 4 Karten, egal welche.
hint-marked = Wähle die markierten Karten, oder andere.
hint-none = Du hast keine. Wähle irgendeine Karte und flunkere!
hint-none-or-skip = Du hast keine. Setze aus, oder flunkere!
tray-label = { $count ->
    [one] Schon gewählt
   *[other] { $count } schon gewählt
}
empty-tray = Zurücklegen
hints = Tipps
choose-rank = Wert wählen
change-rank = ändern
claim-title = Was sagst du an?
claim-spoken = { rank-many } ansagen
skip = Aussetzen
skips = { $you ->
    [yes] Du setzt aus
   *[no] { $name } setzt aus
}
round-over = Niemand hat nachgelegt: Der Stapel ist aus dem Spiel
bull = Gelogen!
bull-stakes = von { $name } · { card-count }
play = Legen
play-held = gleich
play-queued = Wartet
play-unqueue = zurücknehmen
play-as = Als { grammar-some-cards } legen
pass = Passen
hunch-true = Klingt wahr
hunch-fishy = Verdächtig
hunch-right = Richtig vermutet
hunch-streak = { hunch-right }: { $count } in Folge
hunch-wrong = Falsch vermutet
nudge = Anstupsen
stand-in = Bot für { $name } spielen lassen
play-for-me = Bot für mich spielen lassen
take-back = Wieder selbst spielen
bot-plays-for-you = Ein Bot spielt für dich
ask-for-seat = Ich bin { $name }: Platz hierher holen
opens = { grammar-has } das Pik-Ass
opens-by-lot = { $you ->
    [yes] Du beginnst
   *[no] { $name } beginnt
}
turn = { $you ->
    [yes] Du bist dran: <b>{ rank-many }</b>
   *[no] { $name } ist dran: <b>{ rank-many }</b>
}
turn-among = { $you ->
    [yes] Du bist dran. <b>Sag an …</b>
   *[no] { $name } ist dran: <b>{ $low }, { $same } oder { $high }</b>
}
turn-any = { $you ->
    [yes] Du bist dran: <b>freie Wahl</b>
   *[no] { $name } ist dran: <b>freie Wahl</b>
}
plays-next = { $you ->
    [yes] Danach legst du { rank-many }
   *[no] Danach legt { $name } { rank-many }
}
plays-next-among = { $you ->
    [yes] Danach legst du { $low }, { $same } oder { $high }
   *[no] Danach legt { $name } { $low }, { $same } oder { $high }
}
plays-next-any = { $you ->
    [yes] Danach hast du freie Wahl
   *[no] Danach hat { $name } freie Wahl
}
claims = { $you ->
    [yes] Du sagst { grammar-some-cards } an
   *[no] { $name } sagt { grammar-some-cards } an
}
claimed = { grammar-has } { grammar-some-cards } angesagt
calls-bull = { $you ->
    [yes] Du rufst: <b>Gelogen!</b>
   *[no] { $name } ruft: <b>Gelogen!</b>
}
called = { $yours ->
    [yes] { $name } hat { grammar-your-cards } angezweifelt
   *[no] { grammar-has } { grammar-the-cards } von { $claimant } angezweifelt
}
verdict-lie = { $you ->
    [yes] Du wurdest erwischt
   *[no] { $name } hat gelogen
}
verdict-truth = { $you ->
    [yes] Du warst ehrlich
   *[no] { $name } war ehrlich
}
takes = { $you ->
    [yes] Du nimmst { card-count }
   *[no] { $name } nimmt { card-count }
}
took = { grammar-has } { card-count } genommen
last-call = Letzte Chance
one-left = Noch eine Karte
stamp-caught = Erwischt
stamp-true = Stimmt
if-stands = { $you ->
    [yes] Geht das durch, gewinnst du
   *[no] Geht das durch, gewinnt { $name }
}
everyone-left = Alle anderen sind gegangen. Bots spielen ihre Karten.
waiting-for = Warten auf { $names }
waiting-for-absent = { $count ->
    [one] { $names } ist gerade weg. Das Spiel wartet.
   *[other] { $names } sind gerade weg. Das Spiel wartet.
}
story-title = Dieses Spiel
story-pile = Auf dem Stapel: { card-count }
story-no-claims = Keine Ansagen
story-calls = Zweifel, neueste zuerst
story-no-calls = Noch kein Zweifel
story-aside = Ungesehen aus dem Spiel: { card-count }
story-caught = { $you ->
    [yes] Du hast { $claimant } erwischt
   *[no] { $yours ->
        [yes] { $name } hat dich erwischt
       *[no] { $name } hat { $claimant } erwischt
    }
}
story-wrong = { $you ->
    [yes] Du lagst bei { $claimant } falsch
   *[no] { $yours ->
        [yes] { $name } lag bei dir falsch
       *[no] { $name } lag bei { $claimant } falsch
    }
}
story-latest = { $call }: { card-count }

## The host is gone

waiting-for-host = Warten auf das Handy von { $name }
game-is-safe = Nichts ist verloren. Es geht weiter, sobald { $name } wieder in diesem Netz ist und Deckhand öffnet.
may-have-closed = Das Handy schläft vielleicht, oder der Tisch wurde geschlossen.
afresh = Neues Spiel hier
off-the-network = Dieses Gerät ist in keinem Netz. Nichts ist verloren: Geh wieder ins WLAN oder in den Hotspot des Tisches.
take-over = Auf diesem Handy fortsetzen
take-over-computer = Auf diesem Computer fortsetzen
would-be-redealt = Nur noch mit Bots würde neu gegeben. Der Punktestand bleibt.
no-card-moves = Alle behalten ihre Karten.
offering = { $count ->
    [0] Noch kurz auf die anderen warten …
    [one] Eine Person muss noch zustimmen.
   *[other] { $count } Personen müssen noch zustimmen.
}
offering-lacks-key = Damit die Karten bleiben, muss noch jemand zustimmen, der bei diesem Spiel dabei war.
offering-browsers = Im Browser zugestimmt: { $names }.
offered = { $name } bietet an, den Rest des Spiels zu leiten.
follow = Bei { $name } weiterspielen
following = Warte, bis die anderen das Angebot von { $name } annehmen …
hand-over = Tisch übergeben
hand-over-to = Tisch an { $name } übergeben
hand-over-about = Das Spiel zieht auf ein anderes Handy um. Nichts wird neu verteilt oder gezeigt, und du behältst deinen Platz.
hand-over-nobody = Den Tisch kann nur übernehmen, wer mit der App mitspielt, und das tut gerade niemand sonst.

## The result

wins = { $you ->
    [yes] Du gewinnst
   *[no] { $name } gewinnt
}
wins-match = { $you ->
    [yes] Du gewinnst das Match
   *[no] { $name } gewinnt das Match
}
wins-series = { $you ->
    [yes] Du gewinnst den Abend
   *[no] { $name } gewinnt den Abend
}
share-series = { $names } teilen sich den Sieg des Abends
wins-by-bot = Ein Bot hat für { $name } ausgemacht
won-truly = { $count ->
    [1] Zuletzt war es wirklich { ranked-cards }
   *[other] Zuletzt waren es wirklich { ranked-cards }
}
won-unchallenged = Niemand hat den letzten Zug angezweifelt
cards-left = noch { card-count }
cards-before-call = { card-count } vor dem Zweifeln
award-bluffer = Bestes Pokerface
award-bluffer-detail = { $count ->
    [one] { seat-name }, { $count } unentdeckte Lüge
   *[other] { seat-name }, { $count } unentdeckte Lügen
}
award-caller = Beste Spürnase
award-caller-detail = { seat-name }, { $right } von { $count } richtig
award-lie-detector = Lügendetektor: { $right } von { $count }
award-best-bluffer = Bestes Pokerface: { $count } unentdeckt in einem Spiel
award-sharpest-caller = Beste Spürnase: { $right } von { $count }
award-collector = Hamster: { card-count } genommen
award-never-caught = Nie erwischt
award-misjudged = Unschuldslamm: { $count }-mal zu Unrecht bezweifelt
award-foghorn = Nebelhorn: { $count }-mal gezweifelt
award-red-handed = Frische Tat: { $count }-mal erwischt
award-big-gulp = Großer Happen: { card-count } auf einmal
award-clean-hands = Saubere Hände: nie aufgenommen
award-above-suspicion = Über jeden Verdacht: nie bezweifelt
award-fair-judge = Gutes Urteil: nie falsch gezweifelt
award-lie-catcher = { $count ->
    [one] Lügenfalle: { $count } Lüge entlarvt
   *[other] Lügenfalle: { $count } Lügen entlarvt
}
award-trusting = Gute Seele: nie gezweifelt
award-big-spender = Volle Ladung: { $count }-mal 3 oder 4 Karten
award-daredevil = { $count ->
    [one] Wagemut: { $count } Lüge aufgeflogen
   *[other] Wagemut: { $count } Lügen aufgeflogen
}
award-suspicious = Argwohn: { $count }-mal falsch gezweifelt
award-good-sport = Sportsgeist: { card-count } aufgenommen
award-talk-of-the-table = Tischgespräch: { $count }-mal bezweifelt
award-small-steps = Kleine Schritte: nie über 2 Karten
award-doubter = Skepsis: { $count }-mal gezweifelt
award-soft-heart = Weiches Herz: niemanden entlarvt
award-card-shedder = Ballast ab: { card-count } gelegt
award-steady-hand = { $count ->
    [one] Ruhige Hand: { $count } Zug
   *[other] Ruhige Hand: { $count } Züge
}
award-sea-legs = { $count ->
    [one] Seefest: { $count } Spiel gespielt
   *[other] Seefest: { $count } Spiele gespielt
}
hunches-best = Bestes Gespür
hunches-own = Deine Vermutungen
hunches-score = { $right } von { $count } richtig
play-again = Noch einmal
podium-place = Platz { $place }
series-game = Spiel { $game } von { $count }
series-points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
next-game = Nächstes Spiel
new-series = Neue Serie
new-match = Neues Match
again = Noch mal!
again-no-seat = ✓ Wartest auf Platz
again-chosen = ✓ Du bist dabei
ready-count = { $ready } von { $count } bereit
scores-title = Siege
boast = { $you ->
    [yes] Deine kühnste Lüge: „{ ranked-cards }“
   *[no] { $name }: „{ ranked-cards }“
}
lie-said = { $you ->
    [yes] Deine Ansage: „{ ranked-cards }“
   *[no] { $name } sagte: „{ ranked-cards }“
}
stamp-got-away = Durchgekommen
go-on = Tippen, um weiterzumachen
go-on-keys = Weiter
boast-secret = Das siehst nur du
gloat = Allen zeigen
change-table = Tisch ändern

## Announcements

said-dealt = Die Karten sind verteilt
said-last-call = Letzte Chance: { claims }
said-one-left = { claims }. { one-left }
said-cleared = { round-over } ({ card-count })
said-verdict = { $cards }. { $verdict }. { $pickup }.
said-joined = { $name } ist dazugekommen
said-watches = { $name } schaut zu und ist im nächsten Spiel dabei
said-only-watches = { $name } schaut zu
said-left = { $name } ist gegangen
said-away = { $name } ist gerade weg
said-back = { $name } ist wieder da
said-nudged = { $name } stupst dich an: Der Tisch wartet
said-nudge-sent = Angestupst
said-seat-asked = { $name } wurde gebeten, den Platz zu übertragen
said-seat-denied = { $name } hat den Platz nicht übertragen
news-seat-moved = { $you ->
    [yes] Dein Platz ist jetzt auf diesem Gerät
   *[no] Der Platz von { $name } ist jetzt auf einem anderen Gerät
}
news-left = { $name } ist gegangen. Ein Bot spielt die Karten weiter.
news-reunited = Der Tisch war geteilt. Es geht mit dem Spiel von { $name } weiter.
news-game-ended = { grammar-has } das Spiel beendet
news-new-host = { $you ->
    [yes] Du leitest jetzt das Spiel.
   *[no] { $name } leitet jetzt das Spiel.
}
news-game-lost = Das letzte Spiel ging verloren, aber der Punktestand bleibt.
ongoing-title = Du leitest einen Tisch
ongoing-text = { $count } am Tisch. Das Spiel braucht dieses Handy.
ongoing-guest-title = Am Tisch mit { $name }
ongoing-guest-text = Dieses Handy vibriert, wenn du dran bist.
ongoing-your-turn = Du bist dran

## The menu

sound = Ton
announcer = Ansage vorlesen
keep-awake = Bildschirm anlassen
language = Sprache
language-auto = Wie dieses Gerät
privacy = Datenschutz
licences = Lizenzen
licences-about = Deckhand { $version } ist freie Software unter der MIT- oder der Apache-2.0-Lizenz. Es baut auf der Arbeit anderer auf:
report = Problem melden
report-about = Deckhand führt ein kurzes Protokoll seiner Verbindungen und Fehler. Es enthält Netzwerkadressen, aber keine Karten, Namen oder Codes. Schick es mit ein paar Worten dazu, was schiefging.
report-file = Es ist die Datei deckhand.log im Datenverzeichnis, das deckhand --help beschreibt.
share-report = Protokoll teilen
lock-table = Tisch sperren
new-code = Neuen Code holen
allow-browsers = Browser-Gäste erlauben
table-screen = Tischbildschirm
screen-about = Ein Fernseher, Laptop oder Tablet kann allen den Tisch zeigen. Das Gerät belegt keinen Platz und erhält nie Handkarten. Gib dort im Browser ein:
screen-steps = Wähle dort „{ be-screen }“ und erlaube es dann hier.
screen-warning = Er zeigt den Tischcode und einen QR-Code. Wer ihn sieht, kann also beitreten.
screen-title = Tischbildschirm erlauben?
screen-dismiss = { $count ->
    [one] Bildschirm trennen
   *[other] Alle { $count } Bildschirme trennen
}
end-game = Spiel beenden

## Questions

leave-title = Tisch verlassen?
leave-alone-body = Dieses Spiel und der Spielstand gehen verloren.
leave-game-body = Ein Bot spielt deine Karten. Bis zum Ende dieses Spiels kannst du zurückkommen.
leave-lobby-body = Mit dem Code kannst du wieder beitreten.
leave-browser-body = Du kannst auf dieser Seite wieder um einen Platz bitten.
leave-screen-body = Dieser Bildschirm zeigt den Tisch nicht mehr. Das Spiel geht weiter.
close-title = Tisch schließen?
close-body = Du leitest das Spiel, also ist dann für alle Schluss.
close-table = Für alle schließen
end-title = Dieses Spiel beenden?
end-body = Niemand gewinnt, und alle kehren in die Lobby zurück.
remove-title = { $name } entfernen?
remove-body = Das Gerät kann diesem Tisch nicht wieder beitreten. Im laufenden Spiel übernimmt ein Bot seine Karten.
remove-bot-body = In der Lobby kannst du einen neuen Bot hinzufügen.
switch-title = An einen anderen Tisch gehen?
switch-body = Dieser Link führt zu einem anderen Tisch. Sobald du dort bist, verlässt du diesen.
switch = Tisch wechseln
explain-body = Deckhand sucht die anderen Handys in deinem WLAN oder Hotspot. Dein Handy fragt dich gleich, ob du das erlaubst. Nichts geht ins Internet.
open-settings = Einstellungen öffnen
ask-again = Noch einmal fragen
battery-title = Dein Akku ist fast leer
battery-body = Das Spiel läuft auf diesem Handy. Übergib den Tisch jetzt, dann geht nichts verloren.
browser-title = { $name } hereinlassen?
browser-no-link = { $name } hat den Code nicht gescannt.
browser-opens-table = Wenn du es erlaubst, kommen auch alle anderen, die den QR-Code scannen, ohne Nachfrage herein.
browser-after-removal = Jemand wurde von diesem Tisch entfernt. Darum wirst du bei jedem neuen Browser gefragt.
seat-title = Platz von { $name } übertragen?
seat-body = Das Gerät, das als { $asker } beigetreten ist, möchte Platz und Karten von { $name }. Erlaube das nur, wenn es wirklich { $name } ist. Alle werden es erfahren.

## Refusals

refused-too-late = Zu spät: Dieser Zug ist vorbei.
refused-called-first = Zu spät: { $name } war schneller.
refused-not-now = Das geht an dieser Stelle des Spiels nicht.
refused-no-such-claim = Diesen Zug gibt es nicht.
refused-own-claim = Das ist dein eigener Zug. Nur die anderen können darauf antworten.
refused-already-passed = Du hast gepasst, und dabei bleibt es.
refused-had-hunch = Zu diesem Zug hast du schon eine Vermutung abgegeben.
refused-not-last-call = Gepasst wird nur bei der letzten Chance. Wenn du einen Zug glaubst, tu einfach nichts.
refused-last-call = Bei der letzten Chance legt niemand. Zweifle oder passe.
refused-watching = Bei diesem Spiel schaust du zu. Im nächsten kannst du mitspielen.
refused-host-only = Das kann nur die Spielleitung.
refused-too-fast = Zu viele Anfragen auf einmal. Warte kurz und versuch es noch einmal.
refused-not-that-seat = Das geht für diesen Platz gerade nicht.
refused-offline = Der Tisch ist nicht erreichbar. Versuch es noch einmal, wenn er wieder da ist.
refused-no-room = Der Tisch ist voll: Er hat zehn Plätze.
refused-too-few-players = Ihr müsst mindestens zu dritt sein. Warte auf weitere oder füge einen Bot hinzu.
refused-not-your-turn = Du bist nicht dran.
refused-bad-cards = Leg eine bis vier Karten aus deiner Hand.
refused-bad-rank = Dieser Wert kann jetzt nicht angesagt werden.
refused-no-skipping = Bei diesem Zug darfst du nicht aussetzen. Leg mindestens eine Karte.
refused-creature-taken = Dieses Tier hat schon jemand. Wähle ein anderes.
refused-too-early = Noch nicht: Die anderen haben noch Zeit, zu zweifeln oder die Karten anzusehen.

## Problems

title-cannot-join = Beitreten nicht möglich
title-permission = Lokales Netzwerk erlauben
title-restarted = Deckhand musste neu starten
title-closed = Der Tisch ist geschlossen
title-removed = Du wurdest entfernt
title-replaced = Dein Platz ist auf einem anderen Gerät
title-versions = Eine App braucht ein Update
title-cannot-resume = Fortsetzen nicht möglich
title-cannot-save = Der Tisch wird nicht gespeichert
title-settings = Deine Einstellungen
problem-bad-command = Das ist kein Befehl. Versuch play AS 10H, bull 17, pass 17, start, rematch oder quit.
problem-bad-name = Gib einen Namen ein, damit die anderen wissen, wer du bist.
problem-code-length = Ein Code hat sechs Ziffern, dieser hat { $count }.
problem-code-not-digits = Ein Code besteht aus sechs Ziffern, etwa 482 913.
problem-bad-link = Der Link ist unvollständig oder kein Deckhand-Link. Kopiere ihn noch einmal oder gib den Code ein.
problem-no-network = Dieses Gerät ist in keinem Netz. Geh ins WLAN oder in den Hotspot der Spielleitung und versuch es noch einmal.
problem-permission = Deckhand darf das lokale Netzwerk nicht nutzen und findet deshalb keine anderen Handys. Erlaube es in den Einstellungen, dann geht es von selbst weiter.
problem-permission-nearby-devices = Deckhand darf keine anderen Handys suchen. Öffne in den Einstellungen „Berechtigungen“ und erlaube „Geräte in der Nähe“. Dann geht es von selbst weiter.
problem-permission-declined = Deckhand findet andere Handys erst, wenn du es erlaubst. Nichts geht ins Internet.
problem-no-table = Kein Tisch mit diesem Code gefunden. Prüfe den Code und ob ihr im selben WLAN seid. Manche Netze verbergen Handys voreinander: Scanne den QR-Code oder nutzt den Hotspot eines Handys.
problem-unreachable = Der Tisch ist von hier nicht erreichbar. Manche WLANs trennen Handys voneinander: Geht alle in den Hotspot eines Handys und schaltet VPNs aus.
problem-firewalled = Der Tisch ist da, aber sein Computer antwortet nicht. Dort muss die Firewall Deckhand durchlassen (Port { $port }, UDP und TCP). Liegt es nicht daran, geht alle in den Hotspot eines Handys und schaltet jedes VPN aus.
problem-busy = Am Tisch kommen gerade andere an. Versuch es gleich noch einmal.
problem-garbled = Eine Nachricht zwischen diesem Gerät und dem Tisch war nicht lesbar. Versuch es noch einmal.
problem-this-app-older = Deckhand ist auf diesem Gerät zu alt, um mit dem anderen zu spielen. Aktualisiere es. { $meanwhile }
problem-other-app-older = Deckhand ist auf dem anderen Gerät zu alt, um mit diesem zu spielen. Es braucht ein Update. { $meanwhile }
meanwhile-scan = Bis dahin kann der Gast den QR-Code scannen und im Browser spielen.
meanwhile-browser = Bis dahin kannst du im Browser spielen.
meanwhile-browser-at = Bis dahin kannst du im Browser spielen, unter { $url }
play-in-browser = Im Browser spielen
problem-screen-dismissed = Die Spielleitung hat diesen Bildschirm getrennt.
problem-bad-record = Deine Bilanz war nicht lesbar, daher beginnt eine neue. Die alte Datei wurde beiseitegelegt, ein gespeicherter Tisch bleibt erhalten.
problem-bad-settings = Deine Einstellungen waren nicht lesbar, bitte wähle sie neu. Die alte Datei wurde beiseitegelegt, deine Spiele und deine Bilanz bleiben erhalten.
problem-wrong-code = Der Code stimmt nicht. Frag bei der Spielleitung nach.
problem-code-shut = An diesem Tisch gab es zu viele falsche Codes. Scanne seinen QR-Code oder bitte die Spielleitung um einen neuen Code.
problem-removed = Die Spielleitung hat dieses Gerät vom Tisch entfernt.
problem-browser-declined = Die Spielleitung hat diesen Browser nicht hereingelassen.
problem-place-freed = Die Spielleitung hat deinen Platz freigegeben, während du weg warst.
problem-place-moved = Dein Platz wurde auf ein anderes Gerät verlegt, während du weg warst.
problem-locked = Der Tisch war eben gesperrt. Bitte die Spielleitung, ihn zu entsperren, und versuch es noch einmal.
problem-full = Der Tisch war eben voll. Bitte die Spielleitung, Platz zu machen, und versuch es noch einmal.
problem-closed = Die Spielleitung hat den Tisch geschlossen. Tritt einem neuen bei oder eröffne in der App selbst einen.
problem-replaced = Ein anderes Gerät mit einer Kopie dieser Daten hat den Platz übernommen. Mit Fortsetzen holst du ihn zurück.
problem-turned-away = Der Tisch hat dieses Gerät nicht hereingelassen. Frag den Gastgeber, oder aktualisiere Deckhand und versuch es noch einmal.
problem-question-gone = Diese Anfrage ist nicht mehr offen.
problem-no-save = Es gibt keinen Tisch zum Fortsetzen. Eröffne einen oder tritt einem bei.
problem-damaged-save = Der gespeicherte Tisch ist beschädigt und lässt sich nicht öffnen. Die Datei wurde beiseitegelegt. Eröffne einen neuen Tisch oder tritt einem bei.
problem-newer-save = Der gespeicherte Tisch stammt aus einem neueren Deckhand. Die Datei wurde beiseitegelegt; aktualisiere die App, um sie zu öffnen.
problem-cannot-save = Das Spiel geht weiter, aber dieses Gerät kann weder das Spiel noch deine Bilanz speichern. Gib Speicher frei, bevor du Deckhand schließt.
problem-restarted = In der App ist etwas schiefgegangen. Wenn du an einem Tisch warst, kannst du dort weiterspielen. Über „Problem melden“ im Menü kannst du es uns sagen.
problem-fatal-save = Der gespeicherte Tisch hat Deckhand zweimal abstürzen lassen, deshalb wurde die Datei beiseitegelegt. Starte einen Tisch oder tritt einem bei; die anderen können weiterspielen.
start-in-use = Deckhand läuft schon. Schließe es ganz und öffne es noch einmal.
start-failed = Prüfe, ob auf diesem Gerät Speicher frei ist, und versuch es noch einmal.

## The guided game

coach-truth = Werde zuerst alle Karten los. Asse beginnen: Wähle deine beiden und leg sie.
coach-ranks-rise = Gelegt wird verdeckt, und mit jedem Zug steigt der Wert um eins.
coach-lie = Vieren sind dran, und du hast keine. Also lüg: Leg deine Fünf als Vier.
coach-got-away = Niemand hat gezweifelt. Glück gehabt!
coach-call = Vier Fünfen? Du hast gerade selbst eine gelegt. Ruf „Gelogen!“
coach-reveal = Wer lügt, nimmt den ganzen Stapel. War es wahr, nimmt ihn, wer gezweifelt hat.
coach-liar-takes = Erwischt! Es geht mit dem nächsten Wert weiter.
coach-last-call = Die letzte Karte gewinnt, außer sie ist gelogen und jemand zweifelt. Zweifle!
coach-go-out = Deine letzten zwei Karten sind wirklich Siebenen. Leg sie.
coach-stands = Jetzt müssen die anderen zweifeln oder passen, und du warst ehrlich.
coach-done = Das ist schon das ganze Spiel.

## The rules

rules-aim-heading = Das Ziel
rules-aim = Werde zuerst alle deine Karten los.
rules-deal = { $deal ->
    [quick] Alle bekommen sieben Karten, ab acht Personen fünf. Der Rest bleibt ungesehen aus dem Spiel. Das Los entscheidet, wer beginnt.
   *[all] Alle Karten werden verteilt. Wer das Pik-Ass hat, beginnt.
}
rules-decks-auto = Bis zu fünf Personen spielen mit einem Kartensatz, ab sechs mit zwei.
rules-decks = { $count ->
    [one] Dieser Tisch spielt mit einem Kartensatz, also gibt es jeden Wert viermal.
   *[other] Dieser Tisch spielt mit zwei Kartensätzen, also gibt es jeden Wert achtmal.
}
rules-turn-heading = Dein Zug
rules-ranks = { $rules ->
    [neighbours] Wer beginnt, sagt einen beliebigen Wert an. Danach gilt derselbe Wert, einer darüber oder einer darunter. Könige und Zweien liegen neben den Assen.
    [rounds] Wer eine Runde eröffnet, sagt einen beliebigen Wert an. Er gilt für die ganze Runde.
   *[standard] Zuerst kommen Asse. Mit jedem Zug steigt der Wert: Zweien, Dreien und so weiter bis zu den Königen, dann wieder Asse.
}
rules-play = { $rules ->
    [rounds] Leg eine bis vier Karten verdeckt ab und behaupte, dass sie diesen Wert haben. Du darfst lügen. Wenn du nicht eröffnest, darfst du auch aussetzen: Dann bist du für diese Runde raus, kannst aber noch zweifeln. Haben alle anderen ausgesetzt, kommt der Stapel ungesehen aus dem Spiel.
   *[standard] Leg eine bis vier Karten verdeckt ab und behaupte, dass sie diesen Wert haben. Jede Karte geht: Du darfst lügen, aber nicht aussetzen.
}
rules-call-heading = Zweifeln
rules-call = Wer einen Zug nicht glaubt, kann „Gelogen!“ rufen, bis der nächste liegt. Dann werden die Karten aufgedeckt.
rules-verdict = Ist auch nur eine Karte falsch, nimmt den ganzen Stapel, wer gelogen hat. Stimmen alle, nimmt ihn, wer gezweifelt hat.
rules-after-call = { $rules ->
    [neighbours] Wer dann an der Reihe ist, sagt einen beliebigen Wert an.
    [rounds] { $deal ->
        [quick] Damit endet die Runde. Die nächste eröffnet immer, wer nach der Person sitzt, die zuletzt gelegt hat. Wer noch gar nicht gelegt hat, geht aber vor.
       *[all] Damit endet die Runde. Wer recht hatte, eröffnet die nächste. Hat niemand gezweifelt, eröffnet, wer zuletzt gelegt hat.
    }
   *[standard] Dann geht es in derselben Reihenfolge weiter.
}
rules-time = Nach jedem Zug wartet der nächste { time-seconds }, damit Zeit zum Zweifeln bleibt.
rules-time-off = An diesem Tisch muss der nächste Zug nicht warten, also zweifle schnell.
rules-hunches = Nicht sicher genug zum Zweifeln? Wähle „{ hunch-true }“ oder „{ hunch-fishy }“. Niemand sieht deine Vermutung, und sie kostet keine Karte. Wer als Nächstes dran ist, kann seinen Zug schon abschicken. Haben sich alle entschieden, endet das Warten.
rules-last-heading = Letzte Chance
rules-last = Legt eine Person ihre letzten Karten, müssen alle anderen zweifeln oder passen. Wird sie beim Lügen erwischt, nimmt sie den Stapel, und das Spiel geht weiter. Sonst gewinnt sie.
picture-claim = Ein Krake legt zwei Karten verdeckt und sagt zwei Buben an.
picture-call = Ein Wal zweifelt diese zwei Karten an.
picture-verdict = Es sind ein Bube und eine Dame, also ist der Krake ertappt.
picture-last = Ein Kugelfisch legt seine letzte Karte und sagt eine 7 an.

## The privacy policy

privacy-collected-heading = Wir sammeln nichts
privacy-collected = Deckhand hat keinen Server, kein Konto, keine Werbung und keine Nutzungsanalyse. Es sendet nichts an uns oder an irgendwen außerhalb deines lokalen Netzwerks.
privacy-shared-heading = Was die anderen sehen können
privacy-shared = Die Geräte an deinem Tisch erhalten deinen Namen, deine Züge, die Trefferzahl deiner Vermutungen, den öffentlichen Schlüssel deines Geräts und seine Adressen im Netzwerk. Sie erhalten auch deinen Spielstand an diesem Tisch und behalten ihn mit deinem Namen und Schlüssel, wenn du gehst. Sie sehen, ob du Tipps oder das Lernspiel nutzt. Der Name der Spielleitung und die ersten zwei Ziffern ihres Codes sind für alle im selben Netzwerk sichtbar.
privacy-host = Das Gerät der Spielleitung teilt aus und kennt deshalb alle Karten und Vermutungen. Es zeigt sie nie. Die App jedes Gastes hat eine versiegelte Kopie, die sie allein nicht lesen kann.
privacy-browser = Alles, was gespielt wird, ist verschlüsselt, zwischen Apps und mit Browsern. Die Seite, die ein Browser lädt, ist es nicht. Sie enthält nichts über dich oder das Spiel.
privacy-stored-heading = Was auf diesem Gerät bleibt
privacy-stored = Dein Name, deine Einstellungen, deine Spielbilanz mit den Tagen, deren Blatt du gespielt hast, und deiner damaligen Zeitzone, ein zufälliger Schlüssel und deine letzten sechs Tische. Ein Browser merkt sich Namen und Adressen der Apps an seinem letzten Tisch, um diesen wiederzufinden. Sie werden gelöscht, wenn du die App entfernst oder im Browser die Daten der Seite löschst.
privacy-log = Die Apps führen außerdem ein kurzes Protokoll mit Netzwerkadressen, aber ohne Karten, Namen oder Codes. Es verlässt das Gerät nur, wenn du es teilst.
open-policy = Datenschutzerklärung online lesen

## Playing alone

ladder-title = Die Crew
play-rival = Gegen { $name }
rung-locked = gesperrt
stars = { $count } von 3 Sternen
turn-count = { $turns ->
    [one] { $turns } Zug
   *[other] { $turns } Zügen
}
out-in-turns = Fertig in { turn-count }
next-star = Ein Sieg in { turn-count } bringt noch einen Stern
rival-clue = { $rung ->
    [1] Achte auf den Stapel, wenn sie zweifelt
    [2] Probier aus, womit du durchkommst
    [3] Sind all diese Karten echt?
    [4] Achte darauf, wie viele er legt
    [5] Achte auf den Stapel, wenn er schweigt
   *[6] Er vergisst nichts, was er gesehen hat
}
said-clue = Ein Hinweis zu { $name }: { rival-clue }
rival-habit = { $rung ->
    [1] Zweifelt nach Laune, sobald der Stapel wächst
    [2] Glaubt fast alles
    [3] Legt immer gern eine Karte dazu
    [4] Lügt nie mit einer Karte, immer mit zweien, außer mit den letzten
    [5] Traut sich an keinen großen Stapel, außer bei den letzten Karten
   *[6] Der Kapitän: zählt jede Karte
}
rival-beaten = { $rung ->
    [6] Du hast die ganze Crew geschlagen, samt Kapitän.
   *[other] Du hast { $name } geschlagen! Die Marotte: { rival-habit }.
}
hint-rival = { $rung ->
    [1] Achte darauf, wie groß der Stapel ist, wenn diese Crew zweifelt.
    [2] Diese Crew hat kaum gezweifelt. Womit kämst du wohl durch?
    [3] Diese Crew legt viele Karten auf einmal. Können die alle echt sein?
    [4] Vergleiche die einzelnen Karten dieser Crew mit ihren Paaren.
    [5] Achte darauf, ab welcher Stapelgröße diese Crew nicht mehr zweifelt.
   *[6] Der Kapitän merkt sich jede aufgedeckte Karte. Plane deinen letzten Zug nach deinen nächsten Werten.
}
daily = Das Blatt des Tages
daily-new = Neues Blatt des Tages
daily-about = Dieselben Karten für alle.
daily-waiting = Dein erster Versuch wartet.
daily-unfinished = Erster Versuch: nicht beendet
daily-first = Erster Versuch: { $outcome }
daily-lost = { card-count } übrig
daily-par = Par: fertig in { turn-count }
par = Par { $turns }
days-running = { $count ->
    [one] { $count } Tag in Folge
   *[other] { $count } Tage in Folge
}
leave-daily-body = Nur dein erster Versuch zählt. Wenn du gehst, bleibt er unbeendet.
finish-later = Später weiterspielen
share-result = Ergebnis teilen
copy-result = Ergebnis kopieren
free-play = Freies Spiel
free-level = Bots
free-seats = Plätze
record = Deine Bilanz
record-games = Spiele
record-wins = Siege
record-streak = Siege in Folge
record-best-streak = Beste Serie
record-best-days = Meiste Tage in Folge
record-lies = Gelungene Lügen
record-calls = Richtige Zweifel
record-unreadable = Die Bilanz in { $folder } kann nicht gelesen werden. Vielleicht ist sie beschädigt oder stammt von einem neueren Deckhand.
reset-record = Bilanz zurücksetzen
reset-title = Bilanz zurücksetzen?
reset-body = Deine Zahlen, Sterne und Tage in Folge gehen auf null, und die Crew beginnt von vorn.
reset = Zurücksetzen

## The replay

replay = Rückblick
replay-about = Alle Züge, aufgedeckt
replay-about-slips = Dein teuerster Zug
replay-costliest = Was dich am meisten gekostet hat
replay-costly = Und danach
replay-no-slips = Nach dem, was du wissen konntest, hast du keinen klaren Fehler gemacht.
replay-cut = Die ersten Züge dieses Spiels wurden nicht aufbewahrt.
replay-liars = Wer gelogen hat
replay-lies = { $lies ->
    [one] { $lies } Lüge
   *[other] { $lies } Lügen
} in { $count ->
    [one] { $count } Zug
   *[other] { $count } Zügen
}
replay-pile = Stapel { $number }
replay-unseen = Gelogen, und niemand hat gezweifelt.
slip-last-call = Du hast { $name } mit einer Lüge gewinnen lassen. Zweifle die letzten Karten immer an: Stimmen sie, hättest du ohnehin verloren.
slip-proof-in-hand = Deine eigene Hand zeigte, dass das nicht stimmen konnte. { $name } hätte { card-count } nehmen müssen.
slip-proof-seen = Die Karten, die du gehabt oder gesehen hattest, zeigten, dass das nicht stimmen konnte. { $name } hätte { card-count } nehmen müssen.
slip-long-shot = Nach dem, was du gesehen hattest, war das nur in etwa { $percent } von 100 Fällen gelogen. Der Zweifel hat dich { card-count } gekostet.
slip-last-lie = Nichts wird eher angezweifelt als die letzten Karten, also heb dafür echte auf. Diese Lüge hat dich { card-count } gekostet.
slip-needless-lie = Du hättest die Wahrheit sagen können. Die Lüge hat dich { card-count } gekostet.
slip-no-skip = Du hättest aussetzen können. Die Lüge hat dich { card-count } gekostet.
slip-big-lie = Weniger Karten wären schwerer zu widerlegen gewesen. Die Lüge hat dich { card-count } gekostet.
slip-shed = Du hast mit der Karte gelogen, die du im nächsten Zug brauchtest. Die Lüge, zu der dich das zwang, hat dich { card-count } gekostet.
slip-held-back = Du hast { card-count } behalten, obwohl das Legen kein Risiko war.
