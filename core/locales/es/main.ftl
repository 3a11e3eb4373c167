### Spanish. It says tú, and keeps to words that Spain and the Americas share.
### The call is «¡Mentira!» and to call is acusar. The host is quien lleva la mesa, which has no gender.

## Cards

rank-one = { $rank ->
    [ace] as
    [two] dos
    [three] tres
    [four] cuatro
    [five] cinco
    [six] seis
    [seven] siete
    [eight] ocho
    [nine] nueve
    [ten] diez
    [jack] jota
    [queen] reina
   *[king] rey
}
rank-many = { $rank ->
    [ace] ases
    [two] doses
    [three] treses
    [six] seises
    [ten] dieces
    [king] reyes
   *[other] { rank-one }s
}
grammar-number = { $count ->
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
   *[other] { $count }
}
ranked-cards = { $count ->
    [1] { $rank ->
        [jack] una
        [queen] una
       *[other] un
    } <b>{ rank-one }</b>
   *[other] { grammar-number } <b>{ rank-many }</b>
}
# "del as", "de las dos reinas"
grammar-of-the-cards = { $count ->
    [1] { $rank ->
        [jack] de la
        [queen] de la
       *[other] del
    } { rank-one }
   *[other] { $rank ->
        [jack] de las
        [queen] de las
       *[other] de los
    } { ranked-cards }
}
grammar-your-cards = { $count ->
    [1] tu { rank-one }
   *[other] tus { ranked-cards }
}
card = { rank-one } de { $suit ->
    [spades] picas
    [hearts] corazones
    [diamonds] diamantes
   *[clubs] tréboles
}
card-face-down = Una carta boca abajo
card-wrong = { $card }, no es lo anunciado
card-count = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}

## Small words

list = { $first } { ONSET($last) ->
    [i] e
   *[other] y
} { $last }
# A subject, so a list that may hold it follows a colon.
you-in-list = tú
seat-name = { $you ->
    [yes] Tú
   *[no] { $name }
}
menu = Menú
paused = En pausa
close = Cerrar
back = Atrás
leave = Salir
done = Listo
ok = Aceptar
not-now = Ahora no
continue = Continuar
allow = Permitir
refuse = Rechazar
on = Sí
off = No

## Home

tagline = El mentiroso, para 3 a 10 personas
motto = Miente a quienes más quieres.
same-network = Mismo wifi o punto de acceso. No hace falta internet.
your-name = Tu nombre
name-placeholder = Escríbelo aquí
unnamed-player = Sin nombre
resume = Reanudar
resume-detail = { $you ->
    [yes] Tu mesa
   *[no] Mesa de { $name }
}
resume-alone = Contra bots
resume-rival = Contra { $name }
resume-daily = El reparto del { $date }
saved-tables = Partidas guardadas
forget-title = ¿Descartar esta partida?
forget-body = Después no se podrá reanudar. Si la mesa era tuya, termina para todos.
forget = Descartar
start-table = Abrir una mesa
join-with-code = Entrar con código
join-this-table = Entrar en la mesa
practice = Jugar a solas
learn = Aprende en 1 minuto
end-lesson = Volver a la mesa
how-to-play = Cómo se juega

## A browser's first page

welcome-table = Siéntate a la mesa de { $name }.
welcome-back = Puedes recuperar tu sitio en la mesa de { $name }.
welcome-looking = Buscando la mesa de { $name }…
welcome-left = Has dejado la mesa.
cancel = Cancelar
welcome-waiting = Esperando a que { $name } te deje entrar…
play-here = Jugar aquí
be-screen = Usar como pantalla de la mesa
open-in-app = Tengo la app

## Joining

join-title = Entrar en una mesa
join-hint = Escribe las seis cifras de la mesa. Mismo wifi o punto de acceso; no hace falta internet.
join = Entrar
erase = Borrar la última cifra
paste = Pegar
joining = Buscando la mesa…
joining-slowly = La mesa responde, pero la red va lenta. Seguimos entrando…
joining-asked = No hay sitio en la mesa. Se le está preguntando al anfitrión si te da el de { $name }…
digits-spoken = { $count ->
    [0] Código de la mesa, vacío
   *[other] Código de la mesa: { $digits }
}
nearby-title = Mesas cercanas
nearby-none = Aún no hay mesas cerca
nearby-table = Mesa de { $name }
nearby-tag = empieza por { $tag }

## The lobby

invite-title = Código de la mesa
invite-sheet = Escanea para jugar
invite-hint = ¿Sin app? Escanea y juega.
invite-browser-title = Invitar a alguien
invite-browser-hint = Que lo escaneen para jugar en un navegador.
invite-locked = Bloqueada: no puede entrar nadie más.
invite-code-shut = Demasiados códigos erróneos. Quien lleva la mesa puede pedir otro en el menú.
invite-no-network = No hay red. Activa el wifi o un punto de acceso para que entren los demás.
invite-unannounced = Los iPhone necesitan el QR: otro programa bloquea aquí la búsqueda por código (puerto 5353).
networks-heading = ¿Qué red?
networks-about = Este dispositivo está en varias. Si la página no se abre, elige otra para el código QR.
network-wifi = Wifi
network-cable = Cable
network-hotspot = Tu punto de acceso
network-hotspot-fallback = Tu punto de acceso (IPv6)
network-tethering = USB o Bluetooth
network-wifi-direct = Wi-Fi Direct
network-other = Otra red
invite-spoken = Código de la mesa: { $digits }. { $hint }
qr-spoken = Código QR para entrar en esta mesa
show-qr = Mostrar el código QR
page-address = En un navegador: { $address }
page-help-heading = ¿No se abre la página?
page-help-camera = Escanea con la app Cámara. Otros lectores cierran la página al salir.
page-help-type = Si el navegador rechaza el enlace, escribe la dirección de arriba.
page-help-data = Si este wifi no tiene internet, desactiva los datos móviles mientras juegas.
page-help-allow = Puede que el navegador necesite permiso. En Ajustes, permítele «Dispositivos cercanos» en un teléfono, o «Red local» en un Mac.
no-wifi = ¿No hay wifi?
hotspot-on-heading = 1. Un teléfono crea un punto de acceso
hotspot-on = Activa el punto de acceso en los ajustes de un teléfono.
hotspot-on-android = Activa el punto de acceso wifi en Ajustes. En casi todos los Android funciona sin cobertura.
hotspot-on-iphone = Abre Ajustes, luego Punto de acceso personal, y activa «Permitir a otros conectarse».
hotspot-plan = Un iPhone necesita una tarifa móvil que lo incluya. Si no, usa otro teléfono o cualquier router, aunque no tenga internet.
hotspot-settings = Ajustes del punto de acceso
hotspot-join-heading = 2. Los demás se conectan
hotspot-join = Elige ese punto de acceso en los ajustes de wifi. Si avisa de que no hay internet, mantén la conexión.
wifi-settings = Ajustes de wifi
hotspot-play-heading = 3. A jugar como siempre
hotspot-play = La mesa detecta sola el punto de acceso. Se encuentra antes si está en el teléfono que lo crea. El juego no gasta datos móviles.
seats-title = { $count ->
    [one] { $count } en la mesa
   *[other] { $count } en la mesa, por orden de juego
}
add-bot = Añadir un bot
deal = Repartir
deal-with-bot = Añadir un bot y repartir
game-length = { $count ->
    [one] Un minuto por partida, más o menos
   *[other] Unos { $count } minutos por partida
}
way-classic = Clásica
way-quick = Rápida
way-evening = Velada
way-length = { $games ->
    [0] { $count } min
   *[other] { $games } partidas · { $count } min
}
way-length-spoken = { $games ->
    [0] { game-length }
   *[other] { $games } partidas rápidas, unos { $count } minutos en total
}
need-players = { $count ->
    [one] Falta una persona. Sirve un bot.
   *[other] Faltan { $count } personas. Sirven bots.
}
waiting-to-deal = Esperando a que { $name } reparta
sit-out = No jugar la próxima
deal-me-in = Quiero jugar
# A tag can follow the reader’s own name, so none has a conjugated verb.
tag-you = tú
tag-host = al mando
tag-browser = navegador
tag-bot = bot ({ $level })
tag-away = ausente
tag-left = fuera
tag-watching = mirando
tag-hints = con pistas
tag-learning = aprendiendo…
tag-sits-out = descansando
tag-passed = sin objeción
tag-skipped = se retira
tag-claimed = anunció { ranked-cards }
tag-won = gana
tag-ready = quiere otra
mark-passed = ✓ pasa
mark-thinking = piensa…
tag-stand-in = con un bot de suplente
tag-on-turn = en turno
tag-wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
mark-bot = bot
level-easy = Fácil
level-friendly = Amistoso
level-normal = Normal
level-hard = Difícil
creature = Tu criatura
creature-taken = ocupada
said-creature-taken = Alguien tiene ya tu criatura, así que en esta mesa llevas otra.
creature-name = { $creature ->
    [octopus] Pulpo
    [crab] Cangrejo
    [whale] Ballena
    [turtle] Tortuga
    [shark] Tiburón
    [penguin] Pingüino
    [pufferfish] Pez globo
    [shrimp] Gamba
    [dolphin] Delfín
    [fish] Pez
    [bird] Pájaro
   *[squid] Calamar
}
settings = Ajustes de la mesa
settings-change = Cambiar
settings-rules = { $rules ->
    [standard] Reglas normales
   *[other] { rule-set-name }
}
settings-quick = reparto rápido
settings-time = { $seconds ->
    [0] sin espera
   *[other] { $seconds } s para acusar
}
rule-set = Reglas
rule-set-name = { $rules ->
    [neighbours] Vecinos
    [rounds] Rondas
   *[standard] Estándar
}
rule-set-about = { $rules ->
    [neighbours] Anuncia el mismo valor, uno más o uno menos.
    [rounds] Un valor por ronda: juégalo o retírate.
   *[standard] En cada turno toca el valor siguiente.
}
deal-size = Reparto
deal-size-name = { $deal ->
    [quick] Rápido
   *[all] Todas las cartas
}
deal-size-about = { $deal ->
    [quick] Siete cartas por persona, o cinco a partir de ocho.
   *[all] Se reparte toda la baraja.
}
match = Torneo
match-name = { $count ->
    [0] Sin torneo
    [one] A una victoria
   *[other] A { $count } victorias
}
match-about = Quien gane antes esas partidas se lleva el torneo.
series-option = Serie
series-length = { $count ->
    [0] Sin serie
    [one] Una partida
   *[other] { $count } partidas
}
series-about = Una serie tiene un número fijo de partidas. En cada una sumas un punto por cada persona que acabe con más cartas que tú, y otro más si ganas.
decks = Barajas
decks-count = { $count ->
    [one] { $count } baraja
   *[other] { $count } barajas
}
decks-auto = Auto ({ decks-count })
decks-about = Auto usa una baraja hasta cinco personas o con reparto rápido, y si no, dos.
time-to-call = Tiempo para acusar
time-off = Sin espera
time-seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
time-about = Tras cada jugada, la siguiente espera este tiempo para que cualquiera pueda decir «¡mentira!».
seat-place = Sitio { $place } de { $count }
move-earlier = Subir
move-later = Bajar
free-seat = Liberar este sitio
remove = Quitar

## The table

pile = Montón: <b>{ card-count }</b>
hide-hand = Tapar mano
show-hand = Ver mano
hand-title = { $count ->
    [0] No te quedan cartas
    [one] Tu última carta
   *[other] Tus { $count } cartas
}
hand-watching = Estás mirando. Jugarás la próxima partida.
hand-no-seat = Estás mirando. Los diez sitios están ocupados: jugarás cuando quede uno libre.
hand-sitting-out = Esta partida descansas.
next-ranks = Luego: <b>{ $ranks }</b>
stack-spoken = { $count ->
    [0] { rank-many }, no quedan por elegir
   *[other] { ranked-cards }
}
picked-spoken = Carta elegida: { $card }
tray-hint = Elige de 1 a 4 cartas cualesquiera. Mantén para verlas.
tray-hint-plain = Elige de 1 a 4 cartas cualesquiera.
hint-marked = Elige las cartas marcadas, u otras.
hint-none = No tienes. ¡Elige cualquier carta y miente!
hint-none-or-skip = No tienes. ¡Retírate, o elige otra y miente!
tray-label = { $count ->
    [one] Elegida para tu próxima jugada
   *[other] { $count } elegidas para tu próxima jugada
}
empty-tray = Devolver
hints = Pistas
choose-rank = Elegir un valor
change-rank = cambiar
claim-title = ¿Qué anuncias?
claim-spoken = Anunciar { rank-many }
skip = Retirarme
skips = { $you ->
    [yes] Te retiras
   *[no] { $name } se retira
}
round-over = Nadie siguió jugando: el montón queda fuera
bull = ¡Mentira!
bull-stakes = de { $name } · { card-count }
play = Jugar
play-held = en un momento
play-queued = En espera
play-unqueue = anular
play-as = Anunciar { ranked-cards }
pass = Pasar
hunch-true = Me lo creo
hunch-fishy = Huele raro
hunch-right = Tu corazonada acertó
hunch-streak = { hunch-right }: { $count } seguidas
hunch-wrong = Tu corazonada falló
nudge = Avisar
stand-in = Que un bot juegue por { $name }
play-for-me = Que un bot juegue por mí
take-back = Recuperar mi sitio
bot-plays-for-you = Un bot está jugando por ti
ask-for-seat = Soy { $name }: traer ese sitio aquí
opens = { $you ->
    [yes] Tienes el as de picas
   *[no] { $name } tiene el as de picas
}
opens-by-lot = { $you ->
    [yes] Empiezas tú
   *[no] Empieza { $name }
}
turn = { $you ->
    [yes] Te toca: <b>{ rank-many }</b>
   *[no] Turno de { $name }: <b>{ rank-many }</b>
}
turn-among = { $you ->
    [yes] Te toca. <b>Anuncia…</b>
   *[no] Turno de { $name }: <b>{ $low }, { $same } o { $high }</b>
}
turn-any = { $you ->
    [yes] Te toca: <b>cualquier valor</b>
   *[no] Turno de { $name }: <b>cualquier valor</b>
}
plays-next = { $you ->
    [yes] Sigues tú, con { rank-many }
   *[no] Sigue { $name }, con { rank-many }
}
plays-next-among = { $you ->
    [yes] Sigues tú, con { $low }, { $same } o { $high }
   *[no] Sigue { $name }, con { $low }, { $same } o { $high }
}
plays-next-any = { $you ->
    [yes] Sigues tú, con cualquier valor
   *[no] Sigue { $name }, con cualquier valor
}
claims = { $you ->
    [yes] Anuncias { ranked-cards }
   *[no] { $name } anuncia { ranked-cards }
}
claimed = { $you ->
    [yes] Anunciaste { ranked-cards }
   *[no] { $name } anunció { ranked-cards }
}
calls-bull = { $you ->
    [yes] Dices: <b>¡mentira!</b>
   *[no] { $name } dice: <b>¡mentira!</b>
}
called = { $yours ->
    [yes] { $name } dudó de { grammar-your-cards }
   *[no] { $you ->
        [yes] Dudaste
       *[no] { $name } dudó
    } { grammar-of-the-cards } de { $claimant }
}
verdict-lie = { $you ->
    [yes] Te descubrieron
   *[no] { $name } mentía
}
verdict-truth = { $you ->
    [yes] Decías la verdad
   *[no] { $name } decía la verdad
}
takes = { $you ->
    [yes] Te llevas { card-count }
   *[no] { $name } se lleva { card-count }
}
took = { $you ->
    [yes] Te llevaste { card-count }
   *[no] { $name } se llevó { card-count }
}
last-call = Última oportunidad
one-left = Queda una carta
stamp-caught = Mentira
stamp-true = Verdad
if-stands = { $you ->
    [yes] Si la jugada vale, ganas
   *[no] Si la jugada vale, gana { $name }
}
everyone-left = Los demás se han ido. Unos bots juegan sus cartas.
waiting-for = Aún sin responder: { $names }
waiting-for-absent = { $count ->
    [one] { $names } no está. La partida espera.
   *[other] { $names } no están. La partida espera.
}
story-title = Esta partida
story-pile = En el montón: { card-count }
story-no-claims = No hay anuncios
story-calls = Últimas acusaciones
story-no-calls = Aún no hay acusaciones
story-aside = Fuera de juego, sin ver: { card-count }
story-caught = { $you ->
    [yes] Descubriste a { $claimant }
   *[no] { $yours ->
        [yes] { $name } te descubrió
       *[no] { $name } descubrió a { $claimant }
    }
}
story-wrong = { $you ->
    [yes] Te equivocaste con { $claimant }
   *[no] { $yours ->
        [yes] { $name } se equivocó contigo
       *[no] { $name } se equivocó con { $claimant }
    }
}
story-latest = { $call }: { card-count }

## The host is gone

waiting-for-host = Esperando al teléfono de { $name }
game-is-safe = La partida está a salvo. Seguirá en cuanto { $name } vuelva a esta red y abra Deckhand.
may-have-closed = Puede que ese móvil esté en reposo, o que la mesa se haya cerrado.
afresh = Nueva partida aquí
off-the-network = Este dispositivo no está en ninguna red. La partida está a salvo: vuelve al wifi o al punto de acceso de la mesa.
take-over = Seguir en este teléfono
take-over-computer = Seguir en este ordenador
would-be-redealt = Solo quedan bots, así que se repartiría de nuevo. El marcador se conserva.
no-card-moves = Todos conservan sus cartas.
offering = { $count ->
    [0] Esperando un momento a los demás…
    [one] Falta que acepte una persona más.
   *[other] Falta que acepten { $count } personas más.
}
offering-lacks-key = Para conservar las cartas, debe aceptar alguien más que estuviera en este reparto.
offering-browsers = Ya han aceptado en un navegador: { $names }.
offered = { $name } se ofrece a llevar la mesa el resto de la partida.
follow = Seguir en el teléfono de { $name }
following = Esperando a que los demás acepten la oferta de { $name }…
hand-over = Ceder la mesa
hand-over-to = Ceder la mesa a { $name }
hand-over-about = La partida pasa al teléfono de otra persona. No se reparte ni se muestra nada, y conservas tu sitio.
hand-over-nobody = Solo puede llevar la mesa alguien que juegue con la app, y ahora no hay nadie.

## The result

wins = { $you ->
    [yes] Ganas tú
   *[no] Gana { $name }
}
wins-match = { $you ->
    [yes] Ganas el torneo
   *[no] { $name } gana el torneo
}
wins-series = { $you ->
    [yes] Te llevas la velada
   *[no] { $name } se lleva la velada
}
share-series = { $names } comparten la velada
wins-by-bot = Un bot ha terminado por { $name }
won-truly = { $count ->
    [1] Al final sí era { ranked-cards }
   *[other] Al final sí eran { ranked-cards }
}
won-unchallenged = Nadie dudó de la última jugada
cards-left = { card-count } en la mano
cards-before-call = { card-count } antes de acusar
award-bluffer = Mejor cara de póker
award-bluffer-detail = { $count ->
    [one] { seat-name }, { $count } mentira sin descubrir
   *[other] { seat-name }, { $count } mentiras sin descubrir
}
award-caller = Mejor olfato
award-caller-detail = { $right ->
    [one] { seat-name }, { $right } acierto de { $count }
   *[other] { seat-name }, { $right } aciertos de { $count }
}
award-lie-detector = Detector de mentiras: { $right } de { $count }
award-best-bluffer = Mejor cara de póker: { $count } sin descubrir en una partida
award-sharpest-caller = Mejor olfato: { $right } de { $count }
award-collector = Coleccionista: { card-count } a la mano
award-never-caught = Ni una pillada
award-misjudged = { $count ->
    [one] Inocente: { $count } acusación injusta
   *[other] Inocente: { $count } acusaciones injustas
}
award-foghorn = { $count ->
    [one] Sirena de barco: acusó { $count } vez
   *[other] Sirena de barco: acusó { $count } veces
}
award-red-handed = { $count ->
    [one] Manos en la masa: { $count } pillada
   *[other] Manos en la masa: { $count } pilladas
}
award-big-gulp = Gran bocado: { card-count } de golpe
award-clean-hands = Manos limpias: nunca recogió
award-above-suspicion = Libre de sospecha: nadie dudó
award-fair-judge = Buen juicio: nunca acusó en falso
award-lie-catcher = { $count ->
    [one] Cazamentiras: { $count } cazada
   *[other] Cazamentiras: { $count } cazadas
}
award-trusting = Alma cándida: nunca acusó
award-big-spender = { $count ->
    [one] A lo grande: { $count } jugada de 3 o 4
   *[other] A lo grande: { $count } jugadas de 3 o 4
}
award-daredevil = { $count ->
    [one] Sin miedo: { $count } mentira fallida
   *[other] Sin miedo: { $count } mentiras fallidas
}
award-suspicious = { $count ->
    [one] Mente suspicaz: { $count } fallo al acusar
   *[other] Mente suspicaz: { $count } fallos al acusar
}
award-good-sport = Buen perder: recogió { card-count }
award-talk-of-the-table = { $count ->
    [one] Comidilla de la mesa: { $count } acusación
   *[other] Comidilla de la mesa: { $count } acusaciones
}
award-small-steps = Paso a paso: nunca más de 2 cartas
award-doubter = { $count ->
    [one] Ver para creer: acusó { $count } vez
   *[other] Ver para creer: acusó { $count } veces
}
award-soft-heart = Buen corazón: no delató a nadie
award-card-shedder = Soltando lastre: jugó { card-count }
award-steady-hand = { $count ->
    [one] Pulso firme: { $count } jugada
   *[other] Pulso firme: { $count } jugadas
}
award-sea-legs = { $count ->
    [one] Lobo de mar: { $count } partida
   *[other] Lobo de mar: { $count } partidas
}
hunches-best = Mejores corazonadas
hunches-own = Tus corazonadas
hunches-score = { $right } de { $count }
play-again = Otra partida
podium-place = Puesto { $place }
series-game = Partida { $game } de { $count }
series-points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
next-game = Siguiente partida
new-series = Otra serie
new-match = Otro torneo
again = ¡Otra!
again-no-seat = ✓ Esperando sitio
again-chosen = ✓ Te apuntas
ready-count = Se apuntan { $ready } de { $count }
scores-title = Victorias
boast = { $you ->
    [yes] Tu mejor mentira: «{ ranked-cards }»
   *[no] { $name }: «{ ranked-cards }»
}
lie-said = { $you ->
    [yes] Dijiste «{ ranked-cards }»
   *[no] { $name } dijo «{ ranked-cards }»
}
stamp-got-away = Coló
go-on = Toca para seguir
go-on-keys = Seguir
boast-secret = Solo lo ves tú
gloat = Enseñarla
change-table = Ajustar la mesa

## Announcements

said-dealt = Cartas repartidas
said-last-call = Última oportunidad: { claims }
said-one-left = { claims }. { one-left }
said-cleared = { round-over } ({ card-count })
said-verdict = { $cards }. { $verdict }. { $pickup }.
said-joined = { $name } ha entrado
said-watches = { $name } está mirando y jugará la próxima partida
said-only-watches = { $name } está mirando
said-left = { $name } se ha ido
said-away = { $name } está ausente
said-back = { $name } ha vuelto
said-nudged = { $name } te avisa: la mesa te espera
said-nudge-sent = Aviso enviado
said-seat-asked = Se ha pedido a { $name } que traslade el sitio
said-seat-denied = { $name } no ha trasladado el sitio
news-seat-moved = { $you ->
    [yes] Tu sitio está ahora en este dispositivo
   *[no] El sitio de { $name } ha pasado a otro dispositivo
}
news-left = { $name } se ha ido. Un bot juega sus cartas.
news-reunited = La mesa se había dividido. Sigue la partida de { $name }.
news-game-ended = { $you ->
    [yes] Has terminado la partida
   *[no] { $name } ha terminado la partida
}
news-new-host = { $you ->
    [yes] Ahora llevas tú la mesa.
   *[no] Ahora lleva la mesa { $name }.
}
news-game-lost = La última partida se perdió, pero el marcador se conserva.
ongoing-title = Llevas una mesa
ongoing-text = { $count } en la mesa. La partida necesita este teléfono.
ongoing-guest-title = En la mesa de { $name }
ongoing-guest-text = Este teléfono vibrará cuando te toque.
ongoing-your-turn = Te toca

## The menu

sound = Sonido
announcer = Locutor
keep-awake = Mantener la pantalla encendida
language = Idioma
language-auto = El del dispositivo
privacy = Privacidad
licences = Licencias
licences-about = Deckhand { $version } es software libre, con licencia MIT o Apache 2.0. Está hecho con el trabajo de otras personas:
report = Informar de un problema
report-about = Deckhand guarda un breve registro de sus conexiones y fallos. Contiene direcciones de red, pero no cartas, nombres ni códigos. Envíalo con unas palabras sobre lo que falló.
report-file = Es el archivo deckhand.log del directorio de datos, que describe deckhand --help.
share-report = Compartir el registro
lock-table = Bloquear la mesa
new-code = Pedir otro código
allow-browsers = Permitir navegadores
table-screen = Pantalla de la mesa
screen-about = Una tele, un portátil o una tableta pueden mostrar la mesa a todos. No ocupa asiento ni recibe ninguna mano. Escribe esto en su navegador:
screen-steps = Elige allí «{ be-screen }» y después permítelo aquí.
screen-warning = Muestra el código de la mesa y un QR, así que quien la vea puede unirse.
screen-title = ¿Permitir una pantalla de la mesa?
screen-dismiss = { $count ->
    [one] Quitar la pantalla
   *[other] Quitar las { $count } pantallas
}
end-game = Terminar la partida

## Questions

leave-title = ¿Salir de la mesa?
leave-alone-body = Se perderán esta partida y el marcador.
leave-game-body = Un bot jugará tus cartas. Puedes volver hasta que termine esta partida.
leave-lobby-body = Puedes volver a entrar con el código.
leave-browser-body = Puedes volver a pedir asiento en esta página.
leave-screen-body = Esta pantalla deja de mostrar la mesa. La partida sigue.
close-title = ¿Cerrar la mesa?
close-body = Tú llevas la mesa, así que se cierra para todo el mundo.
close-table = Cerrar la mesa
end-title = ¿Terminar esta partida?
end-body = Nadie gana, y todo el mundo vuelve a la sala de espera.
remove-title = ¿Quitar a { $name }?
remove-body = Ese dispositivo no podrá volver a esta mesa. Durante una partida, un bot juega sus cartas.
remove-bot-body = Puedes añadir otro bot en la sala de espera.
switch-title = ¿Ir a otra mesa?
switch-body = Este enlace es de otra mesa. En cuanto entres allí, dejarás esta.
switch = Cambiar de mesa
explain-body = Deckhand busca los otros teléfonos en tu wifi o punto de acceso, así que el tuyo te pedirá permiso. No se envía nada a internet.
open-settings = Abrir Ajustes
ask-again = Volver a preguntar
battery-title = Te queda poca batería
battery-body = La partida depende de este teléfono. Cede ahora la mesa a otra persona y no se perderá nada.
browser-title = ¿Dejar entrar a { $name }?
browser-no-link = { $name } no ha escaneado el código.
browser-opens-table = Si lo permites, cualquiera que escanee el QR entrará también, sin que se te pregunte.
browser-after-removal = Se ha expulsado a alguien de esta mesa, así que se te pregunta por cada navegador nuevo.
seat-title = ¿Trasladar el sitio de { $name }?
seat-body = El dispositivo que entró como { $asker } pide el sitio y las cartas de { $name }. Permítelo solo si de verdad es { $name }. Se avisará a toda la mesa.

## Refusals

refused-too-late = Demasiado tarde: esa jugada ya está cerrada.
refused-called-first = Demasiado tarde: { $name } acusó antes.
refused-not-now = Eso no se puede hacer en este momento de la partida.
refused-no-such-claim = Esa jugada no existe.
refused-own-claim = Esa jugada es tuya. Solo pueden responder los demás.
refused-already-passed = Ya has pasado, y no hay vuelta atrás.
refused-had-hunch = Ya tienes una corazonada sobre esa jugada.
refused-not-last-call = Solo se pasa en la última oportunidad. Si te crees una jugada, no hagas nada.
refused-last-call = Es la última oportunidad y nadie juega. Acusa o pasa.
refused-watching = Estás mirando esta partida. Podrás jugar la próxima.
refused-host-only = Solo puede hacerlo quien lleva la mesa.
refused-too-fast = Demasiadas peticiones a la vez. Espera un momento y vuelve a intentarlo.
refused-not-that-seat = Ahora no se puede hacer eso con ese sitio.
refused-offline = No hay conexión con la mesa. Inténtalo cuando vuelva.
refused-no-room = La mesa está llena: tiene diez sitios.
refused-too-few-players = Hacen falta al menos tres para jugar. Espera a alguien más o añade un bot.
refused-not-your-turn = No es tu turno.
refused-bad-cards = Juega de una a cuatro cartas de tu mano.
refused-bad-rank = Ahora no se puede anunciar ese valor.
refused-no-skipping = Este turno no se puede saltar. Juega al menos una carta.
refused-creature-taken = Alguien tiene ya esa criatura. Elige otra.
refused-too-early = Todavía no: los demás aún tienen tiempo para acusar o ver las cartas.

## Problems

title-cannot-join = No se pudo entrar
title-permission = Permite la red local
title-restarted = Deckhand se ha reiniciado
title-closed = La mesa se ha cerrado
title-removed = Te han quitado de la mesa
title-replaced = Tu sitio está en otro dispositivo
title-versions = Hay que actualizar una app
title-cannot-resume = No se pudo reanudar
title-cannot-save = La mesa no se está guardando
title-settings = Tus ajustes
problem-bad-command = Eso no es un comando. Prueba con play AS 10H, bull 17, pass 17, start, rematch o quit.
problem-bad-name = Escribe un nombre para que los demás sepan quién eres.
problem-code-length = Un código tiene seis cifras, y este tiene { $count }.
problem-code-not-digits = Un código son seis cifras, como 482 913.
problem-bad-link = Ese enlace está incompleto o no es de Deckhand. Cópialo de nuevo o escribe el código.
problem-no-network = Este dispositivo no está en ninguna red. Conéctate al wifi o al punto de acceso de la mesa y vuelve a intentarlo.
problem-permission = Deckhand no tiene permiso para usar la red local, así que no encuentra otros teléfonos. Dáselo en Ajustes y volverá a intentarlo por su cuenta.
problem-permission-nearby-devices = Deckhand no tiene permiso para buscar otros teléfonos. En Ajustes, abre Permisos y permite «Dispositivos cercanos». Volverá a intentarlo por su cuenta.
problem-permission-declined = Deckhand no puede encontrar otros teléfonos hasta que lo permitas. No se envía nada a internet.
problem-no-table = No hay ninguna mesa con ese código. Revísalo y comprueba que estás en el mismo wifi. Algunas redes ocultan unos teléfonos de otros: escanea el código QR o usa el punto de acceso de un teléfono.
problem-unreachable = No se llega a la mesa desde aquí. Algunas redes wifi aíslan los teléfonos: conecta todos al punto de acceso de uno y desactiva cualquier VPN.
problem-firewalled = La mesa está ahí, pero su ordenador no responde. Su cortafuegos debe dejar pasar a Deckhand (puerto { $port }, UDP y TCP). Si no es eso, usad todos el punto de acceso de un móvil y desactivad cualquier VPN.
problem-busy = Está entrando más gente en la mesa. Vuelve a intentarlo en un momento.
problem-garbled = No se pudo leer un mensaje entre este dispositivo y la mesa. Vuelve a intentarlo.
problem-this-app-older = El Deckhand de este dispositivo es demasiado antiguo para jugar con el otro. Actualízalo. { $meanwhile }
problem-other-app-older = El Deckhand del otro dispositivo es demasiado antiguo para jugar con este. Hay que actualizarlo. { $meanwhile }
meanwhile-scan = Mientras tanto, quien quiera entrar puede escanear el código QR y jugar en un navegador.
meanwhile-browser = Mientras tanto, puedes jugar en el navegador.
meanwhile-browser-at = Mientras tanto, puedes jugar en un navegador, en { $url }
play-in-browser = Jugar en el navegador
problem-screen-dismissed = Quien lleva la mesa ha quitado esta pantalla.
problem-bad-record = No se pudo leer tu historial, así que empieza uno nuevo. El archivo antiguo se ha apartado, y la mesa guardada sigue a salvo.
problem-bad-settings = No se pudieron leer tus ajustes, así que vuelve a elegirlos. El archivo antiguo se ha apartado, y tus partidas y tu historial siguen a salvo.
problem-wrong-code = Ese código no es correcto. Pregunta a quien lleva la mesa.
problem-code-shut = Esta mesa ha recibido demasiados códigos erróneos. Escanea su código QR o pide un código nuevo a quien la lleva.
problem-removed = Quien lleva la mesa ha quitado este dispositivo.
problem-browser-declined = Quien lleva la mesa no ha dejado entrar a este navegador.
problem-place-freed = Quien lleva la mesa ha liberado tu sitio mientras no estabas.
problem-place-moved = Tu sitio ha pasado a otro dispositivo mientras no estabas.
problem-locked = La mesa estaba bloqueada. Pide a quien la lleva que la desbloquee y vuelve a intentarlo.
problem-full = La mesa estaba llena. Pide a quien la lleva que haga sitio y vuelve a intentarlo.
problem-closed = Quien llevaba la mesa la ha cerrado. Para seguir jugando, entra en otra o abre la tuya en la app.
problem-replaced = Otro dispositivo con una copia de estos datos ha ocupado el sitio. Con Reanudar lo recuperas.
problem-turned-away = La mesa no ha dejado entrar a este dispositivo. Pregunta al anfitrión, o actualiza Deckhand y vuelve a intentarlo.
problem-question-gone = Esa petición ya no está pendiente.
problem-no-save = No hay ninguna mesa a la que volver. Abre una o entra en otra.
problem-damaged-save = La mesa guardada está dañada y no se puede abrir. El archivo se ha conservado aparte. Abre una mesa nueva o entra en otra.
problem-newer-save = La mesa guardada es de un Deckhand más reciente. El archivo se ha conservado aparte; actualiza la app para abrirlo.
problem-cannot-save = La partida sigue, pero este dispositivo no puede guardarla, ni tampoco tu historial. Libera espacio antes de cerrar Deckhand.
problem-restarted = Algo ha fallado en la app. Si estabas en una mesa, puedes volver a ella. Cuéntanoslo con «Informar de un problema», en el menú.
problem-fatal-save = La mesa guardada ha hecho fallar a Deckhand dos veces, así que el archivo se ha apartado. Crea una mesa o entra en una; los demás pueden seguir con la suya.
start-in-use = Deckhand ya está en marcha. Ciérralo del todo y vuelve a abrirlo.
start-failed = Comprueba que queda espacio libre en este dispositivo y vuelve a intentarlo.

## The guided game

coach-truth = Gana quien antes se quede sin cartas. Abren los ases: elige los dos tuyos y juégalos.
coach-ranks-rise = Las cartas van boca abajo, y en cada turno toca el valor siguiente.
coach-lie = Tocan cuatros y no tienes. Así que miente: juega tu 5 como si fuera un 4.
coach-got-away = Nadie te acusó. ¡Se lo creyeron!
coach-call = ¿Cuatro cincos? Tú acabas de poner uno. Di «¡mentira!».
coach-reveal = Quien miente se lleva todo el montón. Si era verdad, se lo lleva quien acusa.
coach-liar-takes = ¡Era mentira! La partida sigue con el valor siguiente.
coach-last-call = La última carta gana, salvo que sea mentira y alguien acuse. ¡Acusa!
coach-go-out = Tus dos últimas cartas sí son sietes. Juégalas.
coach-stands = Ahora deben acusar o pasar, y tú dijiste la verdad.
coach-done = Y ese es todo el juego.

## The rules

rules-aim-heading = El objetivo
rules-aim = Quedarte sin cartas antes que nadie.
rules-deal = { $deal ->
    [quick] Cada cual recibe siete cartas, o cinco a partir de ocho personas. Las demás quedan fuera, sin verse. Empieza alguien al azar.
   *[all] Se reparten todas las cartas, y empieza quien tenga el as de picas.
}
rules-decks-auto = Se usa una baraja hasta cinco personas, y dos a partir de seis.
rules-decks = { $count ->
    [one] Esta mesa juega con una baraja, así que hay cuatro cartas de cada valor.
   *[other] Esta mesa juega con dos barajas, así que hay ocho cartas de cada valor.
}
rules-turn-heading = Tu turno
rules-ranks = { $rules ->
    [neighbours] Quien empieza anuncia cualquier valor. Después se anuncia el mismo, uno más o uno menos. Los reyes y los doses están junto a los ases.
    [rounds] Quien abre una ronda anuncia cualquier valor, y toda la ronda se juega con ese valor.
   *[standard] Se empieza con ases. En cada turno toca el valor siguiente: doses, treses y así hasta los reyes, y de nuevo ases.
}
rules-play = { $rules ->
    [rounds] Pon de una a cuatro cartas boca abajo y anuncia que son de ese valor. Puedes mentir. Si no abres tú, también puedes retirarte: quedas fuera de la ronda, pero aún puedes acusar. Cuando se han retirado todos menos quien jugó por última vez, el montón sale del juego sin verse.
   *[standard] Pon de una a cuatro cartas boca abajo y anuncia que son de ese valor. Sirve cualquier carta: puedes mentir, pero no saltarte el turno.
}
rules-call-heading = Acusar
rules-call = Quien dude de una jugada puede decir «¡mentira!» hasta que se haga la siguiente. Entonces se destapan sus cartas.
rules-verdict = Con una sola carta falsa, quien mintió se lleva todo el montón. Si todas son ciertas, se lo lleva quien acusó.
rules-after-call = { $rules ->
    [neighbours] Quien sigue anuncia entonces cualquier valor.
    [rounds] { $deal ->
        [quick] Así acaba la ronda. Acabe como acabe, abre la siguiente quien va después de quien jugó por última vez, pero tiene preferencia quien aún no ha jugado.
       *[all] Así acaba la ronda, y abre la siguiente quien tenía razón. Si nadie acusó, abre quien jugó por última vez.
    }
   *[standard] Después se sigue en el mismo orden.
}
rules-time = Tras cada jugada, la siguiente espera { time-seconds } para que dé tiempo a acusar.
rules-time-off = En esta mesa la siguiente jugada no espera, así que acusa rápido.
rules-hunches = ¿No lo tienes tan claro como para acusar? Elige «{ hunch-true }» o «{ hunch-fishy }». Nadie ve tu corazonada, y no cuesta ninguna carta. Quien sigue puede dejar lista su jugada, y la espera acaba cuando todos han decidido.
rules-last-heading = Última oportunidad
rules-last = Cuando alguien juega sus últimas cartas, los demás deben acusar o pasar. Si mentía y alguien acusa, se lleva el montón y la partida sigue. Si no, gana.
picture-claim = Un pulpo pone dos cartas boca abajo y dice que son dos jotas.
picture-call = Una ballena dice «¡mentira!» ante esas dos cartas.
picture-verdict = Son una jota y una reina, así que el pulpo mentía.
picture-last = Un pez globo pone su última carta y dice que es un 7.

## The privacy policy

privacy-collected-heading = No recogemos nada
privacy-collected = Deckhand no tiene servidor, cuentas, publicidad ni estadísticas de uso. No envía nada, ni a nosotros ni a nadie fuera de tu red local.
privacy-shared-heading = Lo que pueden ver los demás
privacy-shared = Los dispositivos de tu mesa reciben tu nombre, tus jugadas, los totales de tus corazonadas, la clave pública de tu dispositivo y sus direcciones en la red. También reciben tu puntuación en esa mesa y la conservan, con tu nombre y tu clave, si te vas. Ven si usas las pistas o la partida guiada. El nombre de quien lleva una mesa y las dos primeras cifras de su código son visibles para cualquiera en la misma red.
privacy-host = El dispositivo que lleva la mesa reparte, así que guarda todas las manos y corazonadas. Nunca las muestra. La app de cada invitado guarda una copia sellada, que no puede leer por sí sola.
privacy-browser = Todo lo que se juega va cifrado, entre apps y con navegadores. La página que carga un navegador no, pero no contiene nada sobre ti ni sobre la partida.
privacy-stored-heading = Lo que queda en este dispositivo
privacy-stored = Tu nombre, tus ajustes, tu historial de partidas, con los días cuyo reparto jugaste y tu zona horaria de entonces, una clave aleatoria y tus últimas seis mesas. Un navegador guarda los nombres y las direcciones de las apps de su última mesa, para volver a encontrarla. Se borran al desinstalar la app o al borrar los datos de la página en el navegador.
privacy-log = Las apps guardan además un breve registro, con direcciones de red pero sin cartas, nombres ni códigos. Solo sale del dispositivo si lo compartes.
open-policy = Leer la política de privacidad en línea

## Playing alone

ladder-title = La tripulación
play-rival = Retar a { $name }
rung-locked = cerrado
stars = { $count } de 3 estrellas
turn-count = { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}
out-in-turns = Sin cartas en { turn-count }
next-star = Gana en { turn-count } para conseguir otra estrella
rival-clue = { $rung ->
    [1] Mira el montón cuando acusa
    [2] Prueba cuánto puedes colarle
    [3] ¿Serán ciertas todas esas cartas?
    [4] Fíjate en cuántas pone
    [5] Mira el montón cuando calla
   *[6] No olvida nada de lo que ha visto
}
said-clue = Una pista sobre { $name }: { rival-clue }
rival-habit = { $rung ->
    [1] Acusa por capricho cuando el montón crece
    [2] Se lo cree casi todo
    [3] No resiste añadir una carta
    [4] Hasta sus últimas cartas, nunca miente con una y siempre con dos
    [5] No se atreve con un montón grande, salvo en la última jugada
   *[6] El capitán: cuenta todas las cartas
}
rival-beaten = { $rung ->
    [6] Has vencido a toda la tripulación, capitán incluido.
   *[other] ¡Has vencido a { $name }! Su manía: { rival-habit }.
}
hint-rival = { $rung ->
    [1] Fíjate en el tamaño del montón cuando esta tripulación acusa.
    [2] Esta tripulación apenas acusó. ¿Cuánto podrías colarle?
    [3] Esta tripulación pone muchas cartas a la vez. ¿Serán todas ciertas?
    [4] Compara las cartas sueltas de esta tripulación con sus parejas.
    [5] Fíjate en el tamaño del montón cuando esta tripulación deja de acusar.
   *[6] El capitán recuerda cada carta que se ha visto. Planea tu última jugada con tus próximos valores.
}
daily = El reparto de hoy
daily-new = Ya está el reparto de hoy
daily-about = Las mismas cartas para todo el mundo.
daily-waiting = Tu primer intento te espera.
daily-unfinished = Primer intento: sin terminar
daily-first = { $outcome } (primer intento)
daily-lost = { cards-left }
daily-par = Par: sin cartas en { turn-count }
par = Par { $turns }
days-running = { $count ->
    [one] { $count } día seguido
   *[other] { $count } días seguidos
}
leave-daily-body = Solo cuenta tu primer intento. Si te vas, queda sin terminar.
finish-later = Terminar más tarde
share-result = Compartir
copy-result = Copiar resultado
free-play = Juego libre
free-level = Bots
free-seats = Asientos
record = Tu historial
record-games = Partidas
record-wins = Victorias
record-streak = Victorias seguidas
record-best-streak = Mejor racha
record-best-days = Más días seguidos
record-lies = Mentiras coladas
record-calls = Acusaciones acertadas
record-unreadable = No se puede leer el historial de { $folder }. Puede que esté dañado o que sea de un Deckhand más reciente.
reset-record = Borrar el historial
reset-title = ¿Borrar tu historial?
reset-body = Tus cifras, estrellas y días seguidos vuelven a cero, y la tripulación empieza de nuevo.
reset = Borrar

## The replay

replay = Repetición
replay-about = Todo, boca arriba
replay-about-slips = Lo que más te costó
replay-costliest = Lo que más te costó
replay-costly = Y después
replay-no-slips = Con lo que podías saber, no cometiste ningún error claro.
replay-cut = Las primeras jugadas de esta partida no se guardaron.
replay-liars = Quién mentía
replay-lies = { $lies ->
    [one] { $lies } mentira
   *[other] { $lies } mentiras
} en { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
replay-pile = Montón { $number }
replay-unseen = Mentira, y nadie la acusó.
slip-last-call = Dejaste ganar a { $name } con una mentira. Acusa siempre la última jugada: si es verdad, habrías perdido igual.
slip-proof-in-hand = Tu propia mano demostraba que no podía ser verdad. { $name } se habría llevado { card-count }.
slip-proof-seen = Las cartas que habías tenido o visto demostraban que no podía ser verdad. { $name } se habría llevado { card-count }.
slip-long-shot = Por lo que habías visto, la probabilidad de mentira era de { $percent } entre 100, más o menos. Acusar te costó { card-count }.
slip-last-lie = Ninguna jugada se acusa más que la última, así que guarda para ella cartas ciertas. Esta mentira te costó { card-count }.
slip-needless-lie = Podías haber dicho la verdad. La mentira te costó { card-count }.
slip-no-skip = Podías haberte retirado de la ronda. La mentira te costó { card-count }.
slip-big-lie = Con menos cartas habría sido más difícil descubrirte. La mentira te costó { card-count }.
slip-shed = Mentiste con la carta que necesitabas en tu siguiente turno. La mentira a la que eso te obligó te costó { card-count }.
slip-held-back = Te guardaste { card-count } que podías poner sin riesgo.
