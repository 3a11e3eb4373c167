### French. It says tu. The space before a colon, an exclamation or a question mark is U+00A0.
### The call is « Bluff ! », because « Menteur ! » is said to a man. To call is contester.

## Cards

rank-one = { $rank ->
    [ace] as
    [two] 2
    [three] 3
    [four] 4
    [five] 5
    [six] 6
    [seven] 7
    [eight] 8
    [nine] 9
    [ten] 10
    [jack] valet
    [queen] dame
   *[king] roi
}
rank-many = { $rank ->
    [jack] valets
    [queen] dames
    [king] rois
   *[other] { rank-one }
}
# Every count is a word, since "5 10" cannot be read.
ranked-cards = { $count ->
    [1] { $rank ->
        [queen] une
       *[other] un
    } <b>{ rank-one }</b>
    [2] deux <b>{ rank-many }</b>
    [3] trois <b>{ rank-many }</b>
    [4] quatre <b>{ rank-many }</b>
    [5] cinq <b>{ rank-many }</b>
    [6] six <b>{ rank-many }</b>
    [7] sept <b>{ rank-many }</b>
    [8] huit <b>{ rank-many }</b>
   *[other] { $count } × <b>{ rank-many }</b>
}
grammar-the-cards = { $count ->
    [1] { $rank ->
        [ace] l’as
        [queen] la dame
       *[other] le { rank-one }
    }
   *[other] les { ranked-cards }
}
grammar-your-cards = { $count ->
    [1] { $rank ->
        [queen] ta dame
       *[other] ton { rank-one }
    }
   *[other] tes { ranked-cards }
}
card = { rank-one } de { $suit ->
    [spades] pique
    [hearts] cœur
    [diamonds] carreau
   *[clubs] trèfle
}
card-face-down = Une carte, face cachée
card-wrong = { $card }, contraire à l’annonce
card-count = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}

## Small words

# "de Bo", "d’Ann"
grammar-of-name = { ONSET($name) ->
   *[consonant] de { $name }
    [vowel] d’{ $name }
    [i] d’{ $name }
}
grammar-of-claimant = { ONSET($claimant) ->
   *[consonant] de { $claimant }
    [vowel] d’{ $claimant }
    [i] d’{ $claimant }
}
grammar-that-name = { ONSET($name) ->
   *[consonant] que { $name }
    [vowel] qu’{ $name }
    [i] qu’{ $name }
}
list = { $first } et { $last }
you-in-list = toi
seat-name = { $you ->
    [yes] Toi
   *[no] { $name }
}
# The subject and auxiliary of a past tense.
grammar-has = { $you ->
    [yes] Tu as
   *[no] { $name } a
}
menu = Menu
paused = En pause
close = Fermer
back = Retour
leave = Quitter
done = Terminé
ok = OK
not-now = Pas maintenant
continue = Continuer
allow = Autoriser
refuse = Refuser
on = Oui
off = Non

## Home

tagline = Le Menteur : jeu de bluff, de 3 à 10
motto = Mens à ceux que tu aimes.
same-network = Même Wi-Fi ou partage de connexion. Pas besoin d’Internet.
your-name = Ton prénom
name-placeholder = Écris-le ici
unnamed-player = Anonyme
resume = Reprendre
resume-detail = { $you ->
    [yes] Ta table
   *[no] Table { grammar-of-name }
}
resume-alone = Contre des bots
resume-rival = Contre { $name }
resume-daily = La donne du { $date }
saved-tables = Parties enregistrées
forget-title = Oublier cette partie ?
forget-body = Elle ne pourra plus être reprise. Si c’était ta table, elle prend fin pour tout le monde.
forget = Oublier
start-table = Ouvrir une table
join-with-code = Entrer un code
join-this-table = Rejoindre la table
practice = Jouer en solo
learn = Apprendre en 1 min
end-lesson = Retour à la table
how-to-play = Règles du jeu

## A browser's first page

welcome-table = Prends place à la table { grammar-of-name }.
welcome-back = Tu peux reprendre ta place à la table de { $name }.
welcome-looking = On cherche la table { grammar-of-name }…
welcome-left = Tu as quitté la table.
cancel = Annuler
welcome-waiting = On attend { grammar-that-name } te fasse entrer…
play-here = Jouer ici
be-screen = Utiliser comme écran de table
open-in-app = J’ai l’app

## Joining

join-title = Rejoindre une table
join-hint = Tape les six chiffres de l’hôte. Même Wi-Fi ou partage de connexion, pas besoin d’Internet.
join = Entrer
erase = Effacer le dernier chiffre
paste = Coller
joining = Recherche de la table…
joining-slowly = La table répond, mais le réseau est lent. Connexion en cours…
joining-asked = Il n’y a plus de place. L’hôte décide s’il te donne celle de { $name }…
digits-spoken = { $count ->
    [0] Code de la table, vide
   *[other] Code de la table : { $digits }
}
nearby-title = Tables à proximité
nearby-none = Pas encore de table à proximité
nearby-table = Table { grammar-of-name }
nearby-tag = commence par { $tag }

## The lobby

invite-title = Code de la table
invite-sheet = Scanne pour jouer
invite-hint = Pas d’app ? Scanne et joue.
invite-browser-title = Inviter quelqu’un
invite-browser-hint = À scanner pour jouer dans un navigateur.
invite-locked = Verrouillée : plus personne ne peut entrer.
invite-code-shut = Trop de codes erronés. L’hôte peut en obtenir un nouveau dans le menu.
invite-no-network = Pas de réseau. Active le Wi-Fi ou un partage de connexion pour accueillir les autres.
invite-unannounced = Les iPhone ont besoin du code QR : un autre programme bloque ici la recherche par code (port 5353).
networks-heading = Quel réseau ?
networks-about = Cet appareil est sur plusieurs réseaux. Si la page ne s’ouvre pas, choisis-en un autre pour le code QR.
network-wifi = Wi-Fi
network-cable = Câble
network-hotspot = Ton partage de connexion
network-hotspot-fallback = Ton partage de connexion (IPv6)
network-tethering = USB ou Bluetooth
network-wifi-direct = Wi-Fi Direct
network-other = Autre réseau
invite-spoken = Code de la table : { $digits }. { $hint }
qr-spoken = Code QR pour rejoindre cette table
show-qr = Afficher le code QR
page-address = Dans un navigateur : { $address }
page-help-heading = La page ne s’ouvre pas ?
page-help-camera = Scanne avec l’app Appareil photo. Les autres lecteurs ferment la page dès que tu la quittes.
page-help-type = Si le navigateur refuse le lien, tape l’adresse ci-dessus.
page-help-data = Si ce Wi-Fi n’a pas Internet, coupe les données mobiles le temps de jouer.
page-help-allow = Le navigateur a peut-être besoin d’une autorisation. Dans les réglages, accorde-lui « Appareils à proximité » sur un téléphone, ou « Réseau local » sur un Mac.
no-wifi = Pas de Wi-Fi ici ?
hotspot-on-heading = 1. Un téléphone partage sa connexion
hotspot-on = Active le partage de connexion dans les réglages d’un téléphone.
hotspot-on-android = Active le point d’accès Wi-Fi dans les paramètres. Sur la plupart des Android, cela marche sans réseau mobile.
hotspot-on-iphone = Ouvre Réglages, puis Partage de connexion, et active « Autoriser d’autres utilisateurs ».
hotspot-plan = Un iPhone a besoin d’un forfait qui l’inclut. Sinon, prends un autre téléphone ou n’importe quel routeur, même sans Internet.
hotspot-settings = Réglages du point d’accès
hotspot-join-heading = 2. Les autres s’y connectent
hotspot-join = Choisis ce réseau dans les réglages Wi-Fi. S’il n’a pas Internet, garde la connexion.
wifi-settings = Réglages Wi-Fi
hotspot-play-heading = 3. On joue comme d’habitude
hotspot-play = La table repère le partage toute seule. On la trouve plus vite sur le téléphone qui partage. Le jeu n’utilise pas de données mobiles.
seats-title = { $count ->
    [one] { $count } à table
   *[other] { $count } à table, dans l’ordre de jeu
}
add-bot = Ajouter un bot
deal = Distribuer
deal-with-bot = Ajouter un bot et distribuer
game-length = { $count ->
    [one] Environ une minute par partie
   *[other] Environ { $count } minutes par partie
}
way-classic = Classique
way-quick = Rapide
way-evening = Soirée
way-length = { $games ->
    [0] { $count } min
   *[other] { $games } parties · { $count } min
}
way-length-spoken = { $games ->
    [0] { game-length }
   *[other] { $games } parties rapides, environ { $count } minutes en tout
}
need-players = { $count ->
    [one] Il manque une personne. Un bot fera l’affaire.
   *[other] Il manque { $count } personnes. Des bots feront l’affaire.
}
waiting-to-deal = On attend { grammar-that-name } distribue
sit-out = Sauter la prochaine partie
deal-me-in = Je veux jouer
# A tag can follow the reader’s own name, so none has a conjugated verb.
tag-you = toi
tag-host = hôte
tag-browser = navigateur
tag-bot = bot ({ $level })
tag-away = pas là
tag-left = hors jeu
tag-watching = dans le public
tag-hints = avec conseils
tag-learning = apprend…
tag-sits-out = en pause
tag-passed = sans objection
tag-skipped = hors du tour
tag-claimed = a annoncé { ranked-cards }
tag-won = a gagné
tag-ready = veut rejouer
mark-passed = ✓ passe
mark-thinking = hésite…
tag-stand-in = avec un bot en relais
tag-on-turn = tour en cours
tag-wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
mark-bot = bot
level-easy = Facile
level-friendly = Amical
level-normal = Normal
level-hard = Difficile
creature = Ton animal
creature-taken = déjà pris
said-creature-taken = Quelqu’un a déjà ton animal : tu en as un autre à cette table.
creature-name = { $creature ->
    [octopus] Pieuvre
    [crab] Crabe
    [whale] Baleine
    [turtle] Tortue
    [shark] Requin
    [penguin] Manchot
    [pufferfish] Poisson-globe
    [shrimp] Crevette
    [dolphin] Dauphin
    [fish] Poisson
    [bird] Oiseau
   *[squid] Calmar
}
settings = Réglages de la table
settings-change = Modifier
settings-rules = { $rules ->
    [standard] Règles classiques
   *[other] { rule-set-name }
}
settings-quick = donne rapide
settings-time = { $seconds ->
    [0] sans attente
   *[other] { $seconds } s pour contester
}
rule-set = Règles
rule-set-name = { $rules ->
    [neighbours] Voisins
    [rounds] Tours
   *[standard] Standard
}
rule-set-about = { $rules ->
    [neighbours] Annonce la même valeur, celle du dessus ou celle du dessous.
    [rounds] Une valeur par tour de table : joue-la ou retire-toi.
   *[standard] La valeur monte d’un cran à chaque fois.
}
deal-size = Donne
deal-size-name = { $deal ->
    [quick] Rapide
   *[all] Toutes les cartes
}
deal-size-about = { $deal ->
    [quick] Sept cartes par personne, ou cinq à partir de huit.
   *[all] On distribue tout le paquet.
}
match = Match
match-name = { $count ->
    [0] Pas de match
    [one] En une victoire
   *[other] En { $count } victoires
}
match-about = La première personne à gagner autant de parties remporte le match.
series-option = Série
series-length = { $count ->
    [0] Pas de série
    [one] Une partie
   *[other] { $count } parties
}
series-about = Une série compte un nombre fixe de parties. À chacune, tu marques un point par personne qui garde plus de cartes que toi, et un de plus pour la victoire.
decks = Jeux de cartes
decks-count = { $count ->
    [one] { $count } jeu
   *[other] { $count } jeux
}
decks-auto = Auto ({ decks-count })
decks-about = Auto : un jeu jusqu’à cinq personnes ou pour une donne rapide, sinon deux.
time-to-call = Temps pour contester
time-off = Aucun
time-seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}
time-about = C’est l’attente entre deux coups, pour que tout le monde ait le temps de crier au bluff.
seat-place = Place { $place } sur { $count }
move-earlier = Monter
move-later = Descendre
free-seat = Libérer cette place
remove = Retirer

## The table

pile = Tas : <b>{ card-count }</b>
hide-hand = Cacher
show-hand = Afficher
hand-title = { $count ->
    [0] Plus de cartes
    [one] Ta dernière carte
   *[other] Tes { $count } cartes
}
hand-watching = Tu regardes, et tu joueras la prochaine partie.
hand-no-seat = Tu regardes. Les dix places sont prises : tu joueras quand l’une se libérera.
hand-sitting-out = Tu sautes cette partie.
next-ranks = Ensuite : <b>{ $ranks }</b>
stack-spoken = { $count ->
    [0] { rank-many }, plus rien à choisir
   *[other] { ranked-cards }
}
picked-spoken = Carte choisie : { $card }
tray-hint = Choisis 1 à 4 cartes, à ta guise. Maintiens pour les voir.
tray-hint-plain = Choisis 1 à 4 cartes, à ta guise.
hint-marked = Choisis les cartes marquées, ou d’autres.
hint-none = Tu n’en as pas. Choisis une carte et bluffe !
hint-none-or-skip = Tu n’en as pas. Retire-toi, ou bluffe !
tray-label = { $count ->
    [one] Choisie pour ton prochain coup
   *[other] { $count } choisies pour ton prochain coup
}
empty-tray = Reprendre
hints = Conseils
choose-rank = Choisir une valeur
change-rank = changer
claim-title = Qu’annonces-tu ?
claim-spoken = Annoncer des { rank-many }
skip = Me retirer
skips = { $you ->
    [yes] Tu te retires
   *[no] { $name } se retire
}
round-over = Personne n’a suivi : le tas sort du jeu
bull = Bluff !
bull-stakes = { grammar-of-name } · { card-count }
play = Poser
play-held = dans un instant
play-queued = En attente
play-unqueue = annuler
play-as = Annoncer { ranked-cards }
pass = Passer
hunch-true = J’y crois
hunch-fishy = C’est louche
hunch-right = Bonne intuition
hunch-streak = { hunch-right } : { $count } de suite
hunch-wrong = Mauvaise intuition
nudge = Faire signe
stand-in = Remplacer { $name } par un bot
play-for-me = Laisser un bot jouer
take-back = Reprendre ma place
bot-plays-for-you = Un bot joue à ta place
ask-for-seat = Je suis { $name } : reprendre ma place ici
opens = { grammar-has } l’as de pique
opens-by-lot = { $you ->
    [yes] Tu commences
   *[no] { $name } commence
}
turn = { $you ->
    [yes] À toi : <b>les { rank-many }</b>
   *[no] Au tour { grammar-of-name } : <b>les { rank-many }</b>
}
turn-among = { $you ->
    [yes] À toi. <b>Annonce…</b>
   *[no] Au tour { grammar-of-name } : <b>{ $low }, { $same } ou { $high }</b>
}
turn-any = { $you ->
    [yes] À toi : <b>valeur au choix</b>
   *[no] Au tour { grammar-of-name } : <b>valeur au choix</b>
}
plays-next = { $you ->
    [yes] Ensuite, tu joues les { rank-many }
   *[no] Ensuite, { $name } joue les { rank-many }
}
plays-next-among = { $you ->
    [yes] Ensuite, tu joues { $low }, { $same } ou { $high }
   *[no] Ensuite, { $name } joue { $low }, { $same } ou { $high }
}
plays-next-any = { $you ->
    [yes] Ensuite, tu choisis la valeur
   *[no] Ensuite, { $name } choisit la valeur
}
claims = { $you ->
    [yes] Tu annonces { ranked-cards }
   *[no] { $name } annonce { ranked-cards }
}
claimed = { grammar-has } annoncé { ranked-cards }
calls-bull = { $you ->
    [yes] Tu cries <b>au bluff !</b>
   *[no] { $name } crie <b>au bluff !</b>
}
called = { $yours ->
    [yes] { $name } a contesté { grammar-your-cards }
   *[no] { grammar-has } contesté { grammar-the-cards } { grammar-of-claimant }
}
verdict-lie = { $you ->
    [yes] Ton bluff est découvert
   *[no] { $name } mentait
}
verdict-truth = { $you ->
    [yes] Tu disais vrai
   *[no] { $name } disait vrai
}
takes = { $you ->
    [yes] Tu ramasses { card-count }
   *[no] { $name } ramasse { card-count }
}
took = { grammar-has } ramassé { card-count }
last-call = Dernière chance
one-left = Plus qu’une carte
stamp-caught = Bluff
stamp-true = Vrai
if-stands = { $you ->
    [yes] Si ça passe, tu gagnes
   *[no] Si ça passe, { $name } gagne
}
everyone-left = Tous les autres sont partis. Des bots jouent leurs cartes.
waiting-for = Réponse attendue : { $names }
waiting-for-absent = { $count ->
    [one] { $names } n’est pas là. La partie attend.
   *[other] { $names } ne sont pas là. La partie attend.
}
story-title = Cette partie
story-pile = Sur le tas : { card-count }
story-no-claims = Aucune annonce
story-calls = Dernières contestations
story-no-calls = Aucune contestation
story-aside = Hors jeu, faces cachées : { card-count }
story-caught = { $you ->
    [yes] Tu as démasqué { $claimant }
   *[no] { $yours ->
        [yes] { $name } a vu ton bluff
       *[no] { $name } a démasqué { $claimant }
    }
}
story-wrong = { $you ->
    [yes] Tu as accusé { $claimant } à tort
   *[no] { $yours ->
        [yes] { $name } a douté de toi à tort
       *[no] { $name } a accusé { $claimant } à tort
    }
}
story-latest = { $call } : { card-count }

## The host is gone

waiting-for-host = On attend le téléphone { grammar-of-name }
game-is-safe = Rien n’est perdu. La partie reprendra dès { grammar-that-name } sera de retour sur ce réseau, avec Deckhand ouvert.
may-have-closed = Ce téléphone est peut-être en veille, ou la table est fermée.
afresh = Nouvelle partie ici
off-the-network = Cet appareil n’est sur aucun réseau. Rien n’est perdu : rejoins le Wi-Fi ou le partage de connexion de la table.
take-over = Continuer sur ce téléphone
take-over-computer = Continuer sur cet ordinateur
would-be-redealt = Il ne reste que des bots, donc les cartes seraient redistribuées. Le score est conservé.
no-card-moves = Tout le monde garde ses cartes.
offering = { $count ->
    [0] On attend les autres un instant…
    [one] Une personne doit encore accepter.
   *[other] { $count } personnes doivent encore accepter.
}
offering-lacks-key = Pour garder les cartes, une autre personne présente à cette donne doit accepter.
offering-browsers = Accepté dans un navigateur : { $names }.
offered = { $name } propose d’héberger le reste de la partie.
follow = Continuer chez { $name }
following = On attend que les autres acceptent l’offre { grammar-of-name }…
hand-over = Confier la table
hand-over-to = Confier la table à { $name }
hand-over-about = La partie passe sur le téléphone de quelqu’un d’autre. Rien n’est redistribué ni montré, et tu gardes ta place.
hand-over-nobody = Seule une personne qui joue avec l’app peut reprendre la table, et il n’y en a pas pour l’instant.

## The result

wins = { $you ->
    [yes] Tu gagnes
   *[no] { $name } gagne
}
wins-match = { $you ->
    [yes] Tu remportes le match
   *[no] { $name } remporte le match
}
wins-series = { $you ->
    [yes] Tu remportes la soirée
   *[no] { $name } remporte la soirée
}
share-series = { $names } se partagent la soirée
wins-by-bot = Un bot a fini pour { $name }
won-truly = { $count ->
    [1] À la fin, c’était bien { ranked-cards }
   *[other] À la fin, c’étaient bien { ranked-cards }
}
won-unchallenged = Personne n’a contesté le dernier coup
cards-left = { card-count } en main
cards-before-call = { card-count } avant de contester
award-bluffer = As du bluff
award-bluffer-detail = { $count ->
    [one] { seat-name }, { $count } bluff réussi
   *[other] { seat-name }, { $count } bluffs réussis
}
award-caller = Meilleur flair
award-caller-detail = { seat-name }, { $right } fois sur { $count }
award-lie-detector = Détecteur de bluff : { $right } sur { $count }
award-best-bluffer = { $count ->
    [one] As du bluff : { $count } réussi en une partie
   *[other] As du bluff : { $count } réussis en une partie
}
award-sharpest-caller = Meilleur flair : { $right } sur { $count }
award-collector = { $count ->
    [one] Aspirateur : { $count } carte ramassée
   *[other] Aspirateur : { $count } cartes ramassées
}
award-never-caught = Jamais la main dans le sac
award-misjudged = { $count ->
    [one] Erreur judiciaire : { $count } vérité contestée
   *[other] Erreur judiciaire : { $count } vérités contestées
}
award-foghorn = { $count ->
    [one] Corne de brume : { $count } contestation
   *[other] Corne de brume : { $count } contestations
}
award-red-handed = La main dans le sac : { $count } fois
award-big-gulp = Grosse bouchée : { card-count } d’un coup
award-clean-hands = Mains propres : rien ramassé
award-above-suspicion = Hors de tout soupçon : personne n’a douté
award-fair-judge = Bon jugement : jamais contesté à tort
award-lie-catcher = { $count ->
    [one] Attrape-bluff : { $count } démasqué
   *[other] Attrape-bluff : { $count } démasqués
}
award-trusting = Bonne âme : jamais contesté
award-big-spender = { $count ->
    [one] Grand jeu : { $count } coup de 3 ou 4
   *[other] Grand jeu : { $count } coups de 3 ou 4
}
award-daredevil = { $count ->
    [one] Casse-cou : { $count } bluff raté
   *[other] Casse-cou : { $count } bluffs ratés
}
award-suspicious = { $count ->
    [one] Esprit méfiant : { $count } erreur
   *[other] Esprit méfiant : { $count } erreurs
}
award-good-sport = { $count ->
    [one] Fair-play : { $count } carte ramassée
   *[other] Fair-play : { $count } cartes ramassées
}
award-talk-of-the-table = { $count ->
    [one] Point de mire : { $count } coup contesté
   *[other] Point de mire : { $count } coups contestés
}
award-small-steps = Petits pas : jamais plus de 2 cartes
award-doubter = { $count ->
    [one] Sceptique : { $count } contestation
   *[other] Sceptique : { $count } contestations
}
award-soft-heart = Cœur tendre : n’a démasqué personne
award-card-shedder = { $count ->
    [one] Lâcher de lest : { $count } carte posée
   *[other] Lâcher de lest : { $count } cartes posées
}
award-steady-hand = { $count ->
    [one] Main sûre : { $count } coup
   *[other] Main sûre : { $count } coups
}
award-sea-legs = { $count ->
    [one] Pied marin : { $count } partie
   *[other] Pied marin : { $count } parties
}
hunches-best = Meilleures intuitions
hunches-own = Tes intuitions
hunches-score = { $right } sur { $count }
play-again = Rejouer
podium-place = Place { $place }
series-game = Partie { $game } sur { $count }
series-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
next-game = Partie suivante
new-series = Nouvelle série
new-match = Nouveau match
again = Encore !
again-no-seat = ✓ En attente de place
again-chosen = ✓ Tu en es
ready-count = { $ready } sur { $count } en sont
scores-title = Victoires
boast = { $you ->
    [yes] Ton plus gros bluff : « { ranked-cards } »
   *[no] { $name } : « { ranked-cards } »
}
lie-said = { $you ->
    [yes] Tu as dit « { ranked-cards } »
   *[no] { $name } a dit « { ranked-cards } »
}
stamp-got-away = Ni vu ni connu
go-on = Touche pour continuer
go-on-keys = Continuer
boast-secret = Personne d’autre ne le voit
gloat = Le montrer
change-table = Modifier la table

## Announcements

said-dealt = Les cartes sont distribuées
said-last-call = Dernière chance : { claims }
said-one-left = { claims }. { one-left }
said-cleared = { round-over } ({ card-count })
said-verdict = { $cards }. { $verdict }. { $pickup }.
said-joined = { $name } a rejoint la table
said-watches = { $name } regarde, et jouera la prochaine partie
said-only-watches = { $name } regarde
said-left = { $name } a quitté la table
said-away = { $name } n’est plus là
said-back = { $name } est de retour
said-nudged = { $name } te fait signe : la table t’attend
said-nudge-sent = Signe envoyé
said-seat-asked = { $name } a reçu ta demande de place
said-seat-denied = { $name } n’a pas transféré la place
news-seat-moved = { $you ->
    [yes] Ta place est maintenant sur cet appareil
   *[no] La place { grammar-of-name } est passée sur un autre appareil
}
news-left = { $name } a quitté la table. Un bot joue ses cartes.
news-reunited = La table s’était scindée. On reprend la partie de { $name }.
news-game-ended = { grammar-has } arrêté la partie
news-new-host = { $you ->
    [yes] Tu es maintenant l’hôte.
   *[no] { $name } est maintenant l’hôte.
}
news-game-lost = La dernière partie est perdue, mais le score est conservé.
ongoing-title = Tu héberges une table
ongoing-text = { $count } à table. La partie a besoin de ce téléphone.
ongoing-guest-title = À table avec { $name }
ongoing-guest-text = Ce téléphone vibrera quand ce sera ton tour.
ongoing-your-turn = À toi de jouer

## The menu

sound = Son
announcer = Annonces à voix haute
keep-awake = Garder l’écran allumé
language = Langue
language-auto = Celle de l’appareil
privacy = Confidentialité
licences = Licences
licences-about = Deckhand { $version } est un logiciel libre, sous licence MIT ou Apache 2.0. Il s’appuie sur le travail d’autres personnes :
report = Signaler un problème
report-about = Deckhand tient un court journal de ses connexions et de ses pannes. Il contient des adresses réseau, mais ni carte, ni prénom, ni code. Envoie-le avec quelques mots sur le problème.
report-file = C’est le fichier deckhand.log du dossier de données, que décrit deckhand --help.
share-report = Partager le journal
lock-table = Verrouiller la table
new-code = Changer de code
allow-browsers = Autoriser les navigateurs
table-screen = Écran de table
screen-about = Une télé, un ordinateur ou une tablette peut montrer la table à tout le monde, sans prendre de place ni recevoir de main. Tape ceci dans son navigateur :
screen-steps = Choisis-y « { be-screen } », puis autorise-le ici.
screen-warning = Il affiche le code de la table et un code QR. Quiconque le voit peut donc rejoindre la table.
screen-title = Autoriser un écran de table ?
screen-dismiss = { $count ->
    [one] Retirer l’écran
   *[other] Retirer les { $count } écrans
}
end-game = Arrêter la partie

## Questions

leave-title = Quitter la table ?
leave-alone-body = Cette partie et les scores seront perdus.
leave-game-body = Un bot jouera tes cartes. Tu peux revenir jusqu’à la fin de cette partie.
leave-lobby-body = Tu pourras revenir avec le code.
leave-browser-body = Tu pourras redemander une place sur cette page.
leave-screen-body = Cet écran n’affichera plus la table. La partie continue.
close-title = Fermer la table ?
close-body = Tu es l’hôte : elle fermera pour tout le monde.
close-table = Fermer la table
end-title = Arrêter cette partie ?
end-body = Personne ne la gagne, et tout le monde retourne au salon.
remove-title = Retirer { $name } ?
remove-body = Cet appareil ne pourra plus rejoindre cette table. En cours de partie, un bot joue ses cartes.
remove-bot-body = Tu peux ajouter un autre bot dans le salon.
switch-title = Aller à une autre table ?
switch-body = Ce lien mène à une autre table. Une fois là-bas, tu quittes celle-ci.
switch = Changer de table
explain-body = Deckhand cherche les autres téléphones sur ton Wi-Fi ou ton partage de connexion : le tien va te demander de l’autoriser. Rien ne part sur Internet.
open-settings = Ouvrir les réglages
ask-again = Redemander
battery-title = Ta batterie est faible
battery-body = La partie tourne sur ce téléphone. Confie la table à quelqu’un maintenant, et rien ne sera perdu.
browser-title = Laisser entrer { $name } ?
browser-no-link = { $name } n’a pas scanné le code.
browser-opens-table = Si tu l’autorises, toute autre personne qui scanne le code QR entrera aussi, sans qu’on te le demande.
browser-after-removal = Quelqu’un a été exclu de cette table, donc on te demande ton accord pour chaque nouveau navigateur.
seat-title = Transférer la place { grammar-of-name } ?
seat-body = L’appareil entré sous le nom { $asker } demande la place et les cartes { grammar-of-name }. N’accepte que si c’est bien { $name }. Tout le monde sera prévenu.

## Refusals

refused-too-late = Trop tard : ce coup est passé.
refused-called-first = Trop tard : { $name } a contesté avant toi.
refused-not-now = C’est impossible à ce moment de la partie.
refused-no-such-claim = Ce coup n’existe pas.
refused-own-claim = Ce coup est le tien. C’est aux autres d’y répondre.
refused-already-passed = Tu as passé, et c’est définitif.
refused-had-hunch = Tu as déjà une intuition sur ce coup.
refused-not-last-call = On ne passe qu’à la dernière chance. Pour accepter un coup, ne fais rien.
refused-last-call = C’est la dernière chance : personne ne pose. Conteste ou passe.
refused-watching = Tu regardes cette partie. Tu pourras jouer la prochaine.
refused-host-only = C’est réservé à l’hôte.
refused-too-fast = Trop de demandes à la fois. Attends un instant et réessaie.
refused-not-that-seat = C’est impossible pour cette place en ce moment.
refused-offline = L’hôte est injoignable. Réessaie quand la table sera de retour.
refused-no-room = La table est complète : elle a dix places.
refused-too-few-players = Il faut être au moins trois. Attends du monde, ou ajoute un bot.
refused-not-your-turn = Ce n’est pas ton tour.
refused-bad-cards = Pose une à quatre cartes de ta main.
refused-bad-rank = Cette valeur ne peut pas être annoncée maintenant.
refused-no-skipping = Tu ne peux pas te retirer maintenant. Joue au moins une carte.
refused-creature-taken = Quelqu’un a déjà cet animal. Choisis-en un autre.
refused-too-early = Pas encore : les autres ont encore le temps de contester ou de voir les cartes.

## Problems

title-cannot-join = Connexion impossible
title-permission = Autorise le réseau local
title-restarted = Deckhand a dû redémarrer
title-closed = La table est fermée
title-removed = L’hôte a retiré ta place
title-replaced = Ta place est sur un autre appareil
title-versions = Une app doit être mise à jour
title-cannot-resume = Reprise impossible
title-cannot-save = La table n’est pas enregistrée
title-settings = Tes réglages
problem-bad-command = Ce n’est pas une commande. Essaie play AS 10H, bull 17, pass 17, start, rematch ou quit.
problem-bad-name = Écris un prénom, pour que les autres sachent qui tu es.
problem-code-length = Un code a six chiffres, et celui-ci en a { $count }.
problem-code-not-digits = Un code, c’est six chiffres, comme 482 913.
problem-bad-link = Ce lien est incomplet, ou n’est pas un lien Deckhand. Copie-le à nouveau, ou tape le code.
problem-no-network = Cet appareil n’est sur aucun réseau. Rejoins le Wi-Fi ou le partage de connexion de l’hôte, puis réessaie.
problem-permission = Deckhand n’a pas accès au réseau local et ne peut donc pas trouver d’autres téléphones. Autorise-le dans les réglages, et il réessaiera tout seul.
problem-permission-nearby-devices = Deckhand n’a pas le droit de chercher d’autres téléphones. Dans les paramètres, ouvre Autorisations et autorise « Appareils à proximité ». Il réessaiera tout seul.
problem-permission-declined = Deckhand ne peut pas trouver d’autres téléphones sans ton accord. Rien ne part sur Internet.
problem-no-table = Aucune table n’a ce code. Vérifie le code, et que tu es sur le Wi-Fi de l’hôte. Certains réseaux cachent les téléphones les uns aux autres : scanne le code QR, ou passe par un partage de connexion.
problem-unreachable = La table est injoignable d’ici. Certains Wi-Fi isolent les téléphones : mets tout le monde sur le même partage de connexion, et coupe les VPN.
problem-firewalled = La table est là, mais son ordinateur ne répond pas. Son pare-feu doit laisser passer Deckhand (port { $port }, UDP et TCP). Sinon, mettez tout le monde sur le partage de connexion d’un téléphone, et coupez tout VPN.
problem-busy = La table accueille d’autres personnes. Réessaie dans un instant.
problem-garbled = Un message entre cet appareil et la table était illisible. Réessaie.
problem-this-app-older = Le Deckhand de cet appareil est trop ancien pour jouer avec l’autre. Mets-le à jour. { $meanwhile }
problem-other-app-older = Le Deckhand de l’autre appareil est trop ancien pour jouer avec celui-ci. Il faut le mettre à jour. { $meanwhile }
meanwhile-scan = D’ici là, la personne invitée peut scanner le code QR et jouer dans un navigateur.
meanwhile-browser = D’ici là, tu peux jouer dans le navigateur.
meanwhile-browser-at = D’ici là, tu peux jouer dans un navigateur, à l’adresse { $url }
play-in-browser = Jouer dans le navigateur
problem-screen-dismissed = L’hôte a retiré cet écran.
problem-bad-record = Ton palmarès est illisible, donc un nouveau commence. L’ancien fichier a été mis de côté, et ta table enregistrée est intacte.
problem-bad-settings = Tes réglages sont illisibles, donc il faut les choisir à nouveau. L’ancien fichier a été mis de côté, et tes parties et ton palmarès sont intacts.
problem-wrong-code = Ce n’est pas le bon code. Vérifie-le auprès de l’hôte.
problem-code-shut = Cette table a reçu trop de codes erronés. Scanne son code QR, ou demande un nouveau code à l’hôte.
problem-removed = L’hôte a retiré cet appareil de la table.
problem-browser-declined = L’hôte n’a pas laissé entrer ce navigateur.
problem-place-freed = L’hôte a libéré ta place pendant ton absence.
problem-place-moved = Ta place est passée sur un autre appareil pendant ton absence.
problem-locked = La table était verrouillée. Demande à l’hôte de la déverrouiller, puis réessaie.
problem-full = La table était complète. Demande à l’hôte de faire de la place, puis réessaie.
problem-closed = L’hôte a fermé la table. Pour continuer, rejoins-en une autre ou ouvre la tienne dans l’app.
problem-replaced = Un autre appareil, avec une copie de ces données, a pris la place. Reprendre te la rend.
problem-turned-away = La table n’a pas laissé entrer cet appareil. Demande à l’hôte, ou mets Deckhand à jour et réessaie.
problem-question-gone = Cette demande n’est plus en cours.
problem-no-save = Il n’y a pas de table à reprendre. Ouvres-en une, ou rejoins-en une.
problem-damaged-save = La table enregistrée est abîmée et ne peut pas être ouverte. Le fichier a été mis de côté. Ouvre ou rejoins une nouvelle table.
problem-newer-save = La table enregistrée vient d’un Deckhand plus récent. Le fichier a été mis de côté ; mets l’app à jour pour l’ouvrir.
problem-cannot-save = La partie continue, mais cet appareil ne peut enregistrer ni elle ni ton palmarès. Libère de l’espace avant de fermer Deckhand.
problem-restarted = Quelque chose a échoué dans l’app. Si tu étais à une table, tu peux la reprendre. Dis-le-nous avec « Signaler un problème », dans le menu.
problem-fatal-save = La table enregistrée a fait échouer Deckhand deux fois : le fichier a été mis de côté. Crée ou rejoins une table ; les autres peuvent continuer la leur.
start-in-use = Deckhand est déjà lancé. Ferme-le complètement, puis rouvre-le.
start-failed = Vérifie qu’il reste de la place sur cet appareil, puis réessaie.

## The guided game

coach-truth = Vide ta main avant les autres. On commence par les as : choisis tes deux as et pose-les.
coach-ranks-rise = On pose face cachée, et la valeur monte d’un cran à chaque tour.
coach-lie = Il faut des 4, et tu n’en as pas. Alors mens : fais passer ton 5 pour un 4.
coach-got-away = Personne n’a contesté. C’est passé !
coach-call = Quatre 5 ? Tu viens d’en poser un. Crie au bluff !
coach-reveal = Qui a menti ramasse tout le tas. Si l’annonce était vraie, c’est qui a contesté.
coach-liar-takes = C’était du bluff ! On continue avec la valeur suivante.
coach-last-call = La dernière carte gagne, sauf si c’est un bluff et qu’on le conteste. Conteste !
coach-go-out = Tes deux dernières cartes sont vraiment des 7. Pose-les.
coach-stands = Aux autres de contester ou de passer, et tu as dit vrai.
coach-done = Voilà, tu sais tout.

## The rules

rules-aim-heading = Le but
rules-aim = Vider ta main avant les autres.
rules-deal = { $deal ->
    [quick] Tout le monde reçoit sept cartes, ou cinq à partir de huit personnes. Les autres restent hors jeu, faces cachées. Le sort désigne qui commence.
   *[all] On distribue toutes les cartes, et qui a l’as de pique commence.
}
rules-decks-auto = On joue avec un jeu jusqu’à cinq personnes, et deux à partir de six.
rules-decks = { $count ->
    [one] Cette table utilise un jeu : il y a donc quatre cartes de chaque valeur.
   *[other] Cette table utilise deux jeux : il y a donc huit cartes de chaque valeur.
}
rules-turn-heading = Ton tour
rules-ranks = { $rules ->
    [neighbours] Qui commence annonce la valeur de son choix. Ensuite on annonce la même, celle du dessus ou celle du dessous. Les rois et les 2 sont voisins des as.
    [rounds] Qui ouvre un tour de table annonce la valeur de son choix, et tout le tour se joue avec cette valeur.
   *[standard] On commence par les as. La valeur monte à chaque tour : les 2, les 3, et ainsi de suite jusqu’aux rois, puis de nouveau les as.
}
rules-play = { $rules ->
    [rounds] Pose une à quatre cartes face cachée et annonce qu’elles sont de cette valeur. Tu peux mentir. Si tu n’ouvres pas, tu peux aussi te retirer : tu es alors hors du tour, mais tu peux encore contester. Quand tous les autres se sont retirés, le tas sort du jeu sans être vu.
   *[standard] Pose une à quatre cartes face cachée et annonce qu’elles sont de cette valeur. Toutes les cartes conviennent : tu peux mentir, mais pas sauter ton tour.
}
rules-call-heading = Crier au bluff
rules-call = Quiconque doute d’un coup peut crier au bluff, tant que le suivant n’est pas joué. On retourne alors ses cartes.
rules-verdict = Une seule carte fausse, et la personne qui a menti ramasse tout le tas. Si tout est vrai, c’est celle qui a contesté.
rules-after-call = { $rules ->
    [neighbours] La personne suivante annonce alors la valeur de son choix.
    [rounds] { $deal ->
        [quick] Le tour de table est alors fini. Le suivant est toujours ouvert par la personne assise après celle qui a joué en dernier, mais qui n’a pas encore joué passe avant.
       *[all] Le tour de table est alors fini, et qui avait raison ouvre le suivant. Si personne n’a contesté, qui a joué en dernier ouvre.
    }
   *[standard] Le jeu reprend dans le même ordre.
}
rules-time = Après chaque coup, le suivant attend { time-seconds }, pour laisser le temps de contester.
rules-time-off = À cette table, le coup suivant n’attend pas : conteste vite.
rules-hunches = Tu hésites à contester ? Choisis « { hunch-true } » ou « { hunch-fishy } ». Personne ne voit ton intuition, et elle ne coûte aucune carte. La personne suivante peut valider son coup à l’avance, et l’attente prend fin dès que tout le monde a décidé.
rules-last-heading = Dernière chance
rules-last = Quand une personne pose ses dernières cartes, toutes les autres doivent contester ou passer. Si son bluff est découvert, elle ramasse le tas et la partie continue. Sinon, elle gagne.
picture-claim = Une pieuvre pose deux cartes face cachée et annonce deux valets.
picture-call = Une baleine crie au bluff sur ces deux cartes.
picture-verdict = Ce sont un valet et une dame, donc la pieuvre a menti.
picture-last = Un poisson-globe pose sa dernière carte et annonce un 7.

## The privacy policy

privacy-collected-heading = Nous ne collectons rien
privacy-collected = Deckhand n’a ni serveur, ni compte, ni publicité, ni mesure d’audience. Il n’envoie rien, ni à nous ni à personne hors de ton réseau local.
privacy-shared-heading = Ce que les autres peuvent voir
privacy-shared = Les appareils de ta table reçoivent ton prénom, tes coups, le total de tes intuitions, la clé publique de ton appareil et ses adresses sur le réseau. Ils reçoivent aussi ton score à cette table, et le gardent avec ton prénom et ta clé si tu pars. Ils voient si tu utilises les conseils ou la partie guidée. Le prénom de l’hôte et les deux premiers chiffres de son code sont visibles de tout le monde sur le même réseau.
privacy-host = L’appareil de l’hôte distribue, il contient donc toutes les mains et les intuitions. Il ne les montre jamais. L’appli de chaque invité garde une copie scellée, qu’elle ne peut pas lire seule.
privacy-browser = Tout ce qui se joue est chiffré, entre les apps comme avec les navigateurs. La page que charge un navigateur ne l’est pas, mais elle ne contient rien sur toi ni sur la partie.
privacy-stored-heading = Ce qui reste sur cet appareil
privacy-stored = Ton prénom, tes réglages, ton palmarès, avec les jours dont tu as joué la donne et ton fuseau horaire d’alors, une clé aléatoire et tes six dernières tables. Un navigateur garde les noms et les adresses des apps de sa dernière table, pour la retrouver. Pour les effacer, supprime l’app, ou les données de la page dans le navigateur.
privacy-log = Les apps tiennent aussi un court journal, avec des adresses réseau mais sans carte, prénom ni code. Il ne quitte l’appareil que si tu le partages.
open-policy = Lire la politique de confidentialité en ligne

## Playing alone

ladder-title = L’équipage
play-rival = Défier { $name }
rung-locked = fermé
stars = { $count ->
    [one] { $count } étoile sur 3
   *[other] { $count } étoiles sur 3
}
turn-count = { $turns ->
    [one] { $turns } tour
   *[other] { $turns } tours
}
out-in-turns = Fini en { turn-count }
next-star = Gagne en { turn-count } pour une étoile de plus
rival-clue = { $rung ->
    [1] Regarde le tas quand elle conteste
    [2] Vois jusqu’où tu peux aller
    [3] Toutes ces cartes sont-elles vraies ?
    [4] Regarde combien il en pose
    [5] Regarde le tas quand il se tait
   *[6] Il n’oublie rien de ce qu’il a vu
}
said-clue = Un indice sur { $name } : { rival-clue }
rival-habit = { $rung ->
    [1] Conteste sur un coup de tête quand le tas grossit
    [2] Croit presque tout
    [3] Ne peut s’empêcher d’ajouter une carte
    [4] Avant ses dernières cartes, ne ment jamais avec une, toujours avec deux
    [5] N’ose pas contester un gros tas, sauf au dernier coup
   *[6] Le capitaine : compte toutes les cartes
}
rival-beaten = { $rung ->
    [6] Tu as battu tout l’équipage, capitaine compris.
   *[other] Tu as battu { $name } ! Sa manie : { rival-habit }.
}
hint-rival = { $rung ->
    [1] Regarde la taille du tas quand cet équipage conteste.
    [2] Cet équipage n’a presque pas contesté. Jusqu’où pourrais-tu aller ?
    [3] Cet équipage pose beaucoup de cartes à la fois. Sont-elles toutes vraies ?
    [4] Compare les cartes seules de cet équipage à ses paires.
    [5] Regarde la taille du tas quand cet équipage cesse de contester.
   *[6] Le capitaine retient chaque carte montrée. Prépare ton dernier coup d’après tes prochaines valeurs.
}
daily = La donne du jour
daily-new = La donne du jour est là
daily-about = Les mêmes cartes pour tout le monde.
daily-waiting = Ton premier essai t’attend.
daily-unfinished = Premier essai : inachevé
daily-first = { $outcome } (premier essai)
daily-lost = { cards-left }
daily-par = Par : finir en { turn-count }
par = Par { $turns }
days-running = { $count ->
    [one] { $count } jour d’affilée
   *[other] { $count } jours d’affilée
}
leave-daily-body = Seul ton premier essai compte. Si tu pars, il reste inachevé.
finish-later = Finir plus tard
share-result = Partager
copy-result = Copier le résultat
free-play = Partie libre
free-level = Bots
free-seats = Places
record = Ton palmarès
record-games = Parties
record-wins = Victoires
record-streak = Victoires d’affilée
record-best-streak = Meilleure série
record-best-days = Record de jours d’affilée
record-lies = Bluffs réussis
record-calls = Contestations justes
record-unreadable = Impossible de lire le palmarès dans { $folder }. Il est peut-être abîmé, ou vient d’un Deckhand plus récent.
reset-record = Effacer le palmarès
reset-title = Effacer ton palmarès ?
reset-body = Tes chiffres, tes étoiles et tes jours d’affilée repartent de zéro, et l’équipage aussi.
reset = Effacer

## The replay

replay = Revoir la partie
replay-about = Cartes visibles
replay-about-slips = Ton coup le plus coûteux
replay-costliest = Ce qui t’a coûté le plus
replay-costly = Et ensuite
replay-no-slips = Avec ce que tu pouvais savoir, tu n’as fait aucune erreur nette.
replay-cut = Les premiers coups de cette partie n’ont pas été gardés.
replay-liars = Qui mentait
replay-lies = { $lies ->
    [one] { $lies } bluff
   *[other] { $lies } bluffs
} en { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
replay-pile = Tas { $number }
replay-unseen = Un bluff, que personne n’a contesté.
slip-last-call = Tu as laissé { $name } gagner sur un bluff. Conteste toujours les dernières cartes : si elles sont vraies, tu perdais de toute façon.
slip-proof-in-hand = Ta propre main prouvait que c’était faux. { $name } aurait ramassé { card-count }.
slip-proof-seen = Les cartes que tu avais eues ou vues prouvaient que c’était faux. { $name } aurait ramassé { card-count }.
slip-long-shot = D’après ce que tu avais vu, c’était un bluff environ { $percent } fois sur 100. Contester t’a coûté { card-count }.
slip-last-lie = Rien n’est plus contesté que le dernier coup, alors garde-lui de vraies cartes. Ce bluff t’a coûté { card-count }.
slip-needless-lie = Tu pouvais dire la vérité. Ce bluff t’a coûté { card-count }.
slip-no-skip = Tu pouvais te retirer. Ce bluff t’a coûté { card-count }.
slip-big-lie = Avec moins de cartes, il était plus dur de te démasquer. Ce bluff t’a coûté { card-count }.
slip-shed = Tu as menti avec la carte qu’il te fallait au tour suivant. Le bluff que cela t’a imposé t’a coûté { card-count }.
slip-held-back = Tu as gardé { card-count } que tu pouvais poser sans risque.
