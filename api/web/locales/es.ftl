### Spanish, translated by a language model. docs/languages.md says how to send a correction.

### For Spain and Latin America alike: tú, and never vosotros. Card names differ in gender, so only a seven takes an article.
### Sevens (the card game) = Sietes; game = partida; round = ronda; hand = mano; turn = turno; move = jugada
### spades, hearts, diamonds, clubs = picas, corazones, diamantes, tréboles; jack, queen, king, ace = jota, reina, rey, as
### table = mesa; seat = asiento; row = fila; deal = reparto; to pass = pasar; a pass = pase; to fit = encajar
### pot = bote; chips = fichas; stake = apuesta; ante = entrada; points = puntos; score = marcador; pips = valor
### place, rank = puesto; go out = terminar; bust = quedar fuera; house rules = reglas de la casa
### discard face down = descartar boca abajo; dead row = fila cortada; wrap = dar la vuelta; link = enlace; tunnel = túnel
### autoplay = piloto automático; to queue = programar; hint = pista; replay = repetición; time off = días libres
### rating = nivel; rated = puntuable; bot skill = dificultad; leaderboard = ranking; standings = clasificación
### host = anfitrión; guest = visitante; lobby = sala; notice = aviso; sign in = entrar; sign up = registrarse
### tournament = torneo; to enter = inscribirse; stage = fase; league = liga; season = temporada; sit out = descansar

## The language itself

language-name = Español
language-also-for = { "" }
language-game = { "" }
language-sentence-gap = { " " }

## Notices, which are sent to a phone, a chat or a mail

list-of-two = { $first } y { $second }
list-of-three = { $first }, { $second } y { $third }
list-of-many = { $first }, { $second } y { $others } más
time-weekday =
    { $day ->
        [mon] lunes
        [tue] martes
        [wed] miércoles
        [thu] jueves
        [fri] viernes
        [sat] sábado
       *[sun] domingo
    }
time-month =
    { $month ->
        [jan] enero
        [feb] febrero
        [mar] marzo
        [apr] abril
        [may] mayo
        [jun] junio
        [jul] julio
        [aug] agosto
        [sep] septiembre
        [oct] octubre
        [nov] noviembre
       *[dec] diciembre
    }
time-this-week = { $weekday } a las { $clock } { $zone }
time-with-date = { $weekday } { $day } de { $month } a las { $clock } { $zone }
notice-bot-name = { $name } [bot]
notice-someone = Alguien
notice-a-bot = un bot
notice-your-game = tu partida
notice-your-game-with = tu partida con { $others }
notice-the-game = la partida
notice-the-game-with = la partida con { $others }
notice-your-turn =
    { $reader ->
       *[you] Te toca en { $game }. Tienes hasta el { $time }.
        [named] { $name }, te toca en { $game }. Tienes hasta el { $time }.
    }
notice-turn-expiring =
    { $reader ->
       *[you] Sigue siendo tu turno en { $game }. Tienes hasta el { $time }.
        [named] { $name }, sigue siendo tu turno en { $game }. Tienes hasta el { $time }.
    }
notice-timed-out =
    { $reader ->
       *[you] Se te acabó el tiempo en { $game } y se hizo una jugada en tu lugar.
        [named] A { $name } se le acabó el tiempo en { $game } y se hizo una jugada en su lugar.
    }
notice-timed-out-again =
    { $reader ->
       *[you] Se te acabó el tiempo otra vez en { $game }, así que ahora juega el piloto automático.
        [named] A { $name } se le acabó el tiempo otra vez en { $game }, así que ahora juega el piloto automático.
    }
notice-invited =
    { $reader ->
       *[you] { $host } te invita a { $game }.
        [named] { $host } invita a { $name } a { $game }.
    }
notice-invited-unnamed =
    { $reader ->
       *[you] { $host } te invita a una partida de Sietes.
        [named] { $host } invita a { $name } a una partida de Sietes.
    }
notice-game-started = Ya están repartidas las cartas en { $game }.
notice-round-ended = Terminó una ronda en { $game }.
notice-game-cancelled = Se cerró la mesa de { $game }.
notice-game-news = Hay novedades en { $game }.
notice-you-won = Ganaste en { $game }.
notice-you-shared-win = En { $game }, compartes la victoria con { $winners }.
notice-others-won =
    { $count ->
        [one] En { $game } ganó { $winners }.
       *[other] En { $game } ganaron { $winners }.
    }
notice-bots-won =
    { $count ->
        [one] Un bot ganó en { $game }.
       *[other] { $count } bots comparten la victoria en { $game }.
    }
notice-nobody-won = Nadie ganó en { $game }.
notice-test =
    { $reader ->
       *[you] Esto es una prueba: los avisos de Sevens te llegan aquí.
        [named] Esto es una prueba: los avisos de Sevens para { $name } llegan aquí.
    }
notice-tournament-invited =
    { $reader ->
       *[you] { $organiser } te invita al torneo { $tournament }.
        [named] { $organiser } invita a { $name } al torneo { $tournament }.
    }
notice-season-invited =
    { $reader ->
       *[you] { $organiser } te guarda un lugar en la temporada { $season } de { $tournament }.
        [named] { $organiser } le guarda un lugar a { $name } en la temporada { $season } de { $tournament }.
    }
notice-with-next-game = { $invitation } La próxima partida es el { $time }.
notice-stage-soon = La próxima partida de { $tournament } empieza pronto: el { $time }.
notice-withdrawn =
    { $reader ->
       *[you]
            { $games ->
                [1] Se te dio de baja del torneo { $tournament } por faltar a una partida entera.
               *[other] Se te dio de baja del torneo { $tournament } por faltar a { $games } partidas seguidas.
            }
        [named]
            { $games ->
                [1] Se dio de baja a { $name } del torneo { $tournament } por faltar a una partida entera.
               *[other] Se dio de baja a { $name } del torneo { $tournament } por faltar a { $games } partidas seguidas.
            }
    }
notice-with-way-back = { $withdrawal } Para seguir jugando, basta con volver a inscribirse.
notice-you-won-tournament = Ganaste el torneo { $tournament }.
notice-you-shared-tournament = Compartes la victoria en el torneo { $tournament } con { $winners }.
notice-others-won-tournament =
    { $count ->
        [one] { $winners } ganó el torneo { $tournament }.
       *[other] { $winners } ganaron el torneo { $tournament }.
    }
notice-tournament-no-winner = El torneo { $tournament } terminó sin ganador.
notice-tournament-called-off =
    { $reason ->
        [ended_by_organiser] El torneo { $tournament } se canceló por decisión de quien lo organizaba.
        [organiser_left] El torneo { $tournament } se canceló porque quien lo organizaba ya no está.
        [too_few_entrants] El torneo { $tournament } se canceló porque se inscribieron menos de dos personas.
        [expired] El torneo { $tournament } se canceló porque nunca llegó a empezar.
       *[other] El torneo { $tournament } se canceló.
    }

## Mails

mail-subject-turns =
    { $count ->
        [one] Te toca en { $count } partida de Sietes
       *[other] Te toca en { $count } partidas de Sietes
    }
mail-subject-news = Novedades de tus partidas de Sietes
mail-take-turn = Jugar mi turno
mail-open-game = Ver la partida
mail-open-tournament = Ver el torneo
mail-more = Y { $count } más.
mail-all-games = Ver todas mis partidas
mail-unsubscribe = Dejar de recibir estos correos
mail-confirm-subject = Confirma tu dirección en Sevens
mail-confirm-text = Alguien dio esta dirección en Sevens, el juego de cartas. Si fuiste tú, tienes tres días para confirmarla.
mail-confirm-button = Confirmar esta dirección
mail-confirm-ignore = Si no fuiste tú, no hagas nada. Una dirección no recibe otros correos hasta que se confirma.
mail-sign-in-subject = Entra en Sevens
mail-sign-in-text = Entra como { $name } ({ $username }).
mail-sign-in-button = Entrar
mail-sign-in-warning = El enlace sirve una sola vez y dura 15 minutos. No lo compartas. Si no lo pediste, no hagas nada.
mail-farewell-subject = Tu cuenta de Sevens ya no tiene esta dirección
mail-farewell-replaced = La cuenta de Sevens { $username } tiene ahora otra dirección en lugar de esta.
mail-farewell-removed = Se quitó esta dirección de la cuenta de Sevens { $username }.
mail-farewell-advice = Si no lo esperabas, cambia tu contraseña o avisa a quien administra el servidor.
mail-farewell-button = Ir a mi cuenta

## Previews of links in a chat, and pages that the server draws

preview-game-title = Una partida de Sietes
preview-game = { $host } te invita a jugar a los Sietes en una mesa de { $players }. Toma asiento, sin registrarte.
preview-tournament = { $organiser } te invita a un torneo de Sietes. Participa sin registrarte.
faulty-app-title = La solicitud de esta app tiene un error
faulty-app-text = No se compartió nada con ella. Quien la creó necesita saber esto:
faulty-app-back = Volver a la app

## The table

card-name =
    { $rank ->
        [J] jota
        [Q] reina
        [K] rey
        [A] as
       *[other] { $rank }
    } de { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
card-pass = pase
card-discarded = descarte: { $card }
card-face-down = un descarte boca abajo
bot-name =
    { $bot ->
        [Pip] Pip
        [Juno] Juno
        [Otto] Otto
        [Fizz] Fizz
        [Bolt] Bolt
        [Cleo] Cleo
        [Dot] Dot
        [Gus] Gus
        [Hazel] Hazel
        [Ivy] Ivy
        [Kit] Kit
        [Lulu] Lulu
        [Milo] Milo
        [Nova] Nova
        [Rex] Rex
       *[Ziggy] Ziggy
    }
preset-fan-tan = Fan Tan
preset-places = Por puestos
preset-badam = Badam Satti
preset-shichi = Shichi Narabe
preset-tunnel = Narabe túnel
preset-pai-qi = Pai Qi
preset-fan-tan-about = El clásico. Quien termina primero se lleva el bote.
preset-places-about = Todos siguen hasta quedarse sin cartas.
preset-badam-about = De la India. Quedarse con cartas altas sale caro.
preset-shichi-about = De Japón. Tres pases, y ni uno más.
preset-tunnel-about = Shichi Narabe, con filas que dan la vuelta.
preset-pai-qi-about = De Taiwán. Si nada encaja, descartas.
preset-unnamed = la partida que estás preparando
bot-account = { $name } [bot]
bot-marked = Bot { $name }
seat-you = Tú
seat-you-listed = tú
table-quick = Partida rápida
table-bots = Contra los bots
table-yours = Tu mesa
table-hosted = Mesa de { $name }
table-bots-few = Contra los bots { $names }
table-bots-many = Contra los bots { $first }, { $second } y { $count } más
table-pot-chips =
    { $pot ->
        [one] Bote: { $pot } ficha
       *[other] Bote: { $pot } fichas
    }
table-pot-points =
    { $pot ->
        [one] Bote: { $pot } punto
       *[other] Bote: { $pot } puntos
    }
table-ended =
    { $rounds ->
        [one] Terminó tras { $rounds } ronda
       *[other] Terminó tras { $rounds } rondas
    }
table-round =
    { $target ->
        [true] Ronda { $round } (máx. { $rounds })
       *[false] Ronda { $round } de { $rounds }
    }
table-round-now =
    { $target ->
        [true] Va por la ronda { $round } (máx. { $rounds })
       *[false] Va por la ronda { $round } de { $rounds }
    }
seat-place =
    { $busted ->
        [true] Fuera, { $place }
       *[false] { $place }
    }
turn-other = Le toca a { $name }
turn-away = { $name } está ausente hasta el { $time }
turn-out = Ya terminaste ({ $place }).
seat-score-points =
    { $who ->
        [you] Tu marcador
       *[other] Marcador de { $name }
    }: { NUMBER($score, signDisplay: "exceptZero") } { $score ->
        [one] punto
       *[other] puntos
    }
seat-score-chips =
    { $who ->
        [you] Tu marcador
       *[other] Marcador de { $name }
    }: { NUMBER($score, signDisplay: "exceptZero") } { $score ->
        [one] punto
       *[other] puntos
    }, { NUMBER($chips, signDisplay: "exceptZero") } { $chips ->
        [one] ficha
       *[other] fichas
    }
result-round-won =
    { $who ->
        [you] Ganas la ronda { $round }
       *[other] { $name } gana la ronda { $round }
    }
result-round-shared =
    { $who ->
        [among] Victoria compartida en la ronda { $round }: { $names }
       *[other] { $names } comparten la victoria en la ronda { $round }
    }
result-game-won =
    { $who ->
        [you] Ganas la partida
        [among] Victoria compartida: { $names }
       *[other]
            { $count ->
                [one] { $names } gana la partida
               *[other] { $names } comparten la victoria
            }
    }
result-no-winner = Todos abandonaron, así que nadie gana
rule-players =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
rule-target =
    { $target ->
        [one] a { NUMBER($target, signDisplay: "exceptZero") } punto
       *[other] a { NUMBER($target, signDisplay: "exceptZero") } puntos
    }
rule-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
rule-most-rounds =
    { $rounds ->
        [one] hasta { $rounds } ronda
       *[other] hasta { $rounds } rondas
    }
rule-stake =
    { $stake ->
        [0] sin apuesta
        [one] { $stake } ficha por punto
       *[other] { $stake } fichas por punto
    }
rule-clock = { $duration } por turno
rule-time-off = con días libres
rule-ace =
    { $ace ->
        [low] as bajo
       *[high] as alto
    }
rule-card-opens = abre el { $card }
rule-left-opens = abre el siguiente al que da
rule-scoring =
    { $scoring ->
        [cards] puntos por cartas
        [pips] puntos por valor
        [places] puntos por puestos
       *[pot] puntos con bote
    }
rule-passes =
    { $passes ->
        [one] { $passes } pase
       *[other] { $passes } pases
    }
rule-wrap =
    { $wrap ->
        [tunnel] túnel
       *[link] enlace de as y rey
    }
rule-rated = puntuable
rule-preset-deal = reparto prefijado
rule-private = privada
event-played =
    { $who ->
        [you]
            { $by ->
                [queue] Jugaste { $card } (jugada programada)
                [bot] Un bot jugó { $card } por ti
                [timeout] Tiempo agotado: un bot jugó { $card } por ti
                [autoplay] El piloto automático jugó { $card } por ti
               *[player] Jugaste { $card }
            }
       *[other]
            { $by ->
                [queue] { $name } jugó { $card } (jugada programada)
                [bot] Un bot jugó { $card } por { $name }
                [timeout] Tiempo agotado: un bot jugó { $card } por { $name }
                [autoplay] El piloto automático jugó { $card } por { $name }
               *[player] { $name } jugó { $card }
            }
    }
event-passed =
    { $who ->
        [you]
            { $by ->
                [queue] Pasaste (jugada programada)
                [bot] Un bot pasó en tu lugar
                [timeout] Tiempo agotado: un bot pasó en tu lugar
                [autoplay] El piloto automático pasó en tu lugar
               *[player] Pasaste
            }
       *[other]
            { $by ->
                [queue] { $name } pasó (jugada programada)
                [bot] Un bot pasó en lugar de { $name }
                [timeout] Tiempo agotado: un bot pasó en lugar de { $name }
                [autoplay] El piloto automático pasó en lugar de { $name }
               *[player] { $name } pasó
            }
    }
event-discarded =
    { $who ->
        [you]
            { $by ->
                [bot] Un bot descartó { $card } por ti
                [timeout] Tiempo agotado: un bot descartó { $card } por ti
                [autoplay] El piloto automático descartó { $card } por ti
               *[player] Descartaste { $card }
            }
       *[other]
            { $by ->
                [bot] Un bot descartó { $card } por { $name }
                [timeout] Tiempo agotado: un bot descartó { $card } por { $name }
                [autoplay] El piloto automático descartó { $card } por { $name }
               *[player] { $name } descartó { $card }
            }
    }
event-face-down =
    { $who ->
        [you]
            { $by ->
                [bot] Un bot descartó una carta por ti
                [timeout] Tiempo agotado: un bot descartó una carta por ti
                [autoplay] El piloto automático descartó una carta por ti
               *[player] Descartaste una carta
            }
       *[other]
            { $by ->
                [bot] Un bot descartó una carta por { $name }
                [timeout] Tiempo agotado: un bot descartó una carta por { $name }
                [autoplay] El piloto automático descartó una carta por { $name }
               *[player] { $name } descartó una carta
            }
    }
event-left =
    { $who ->
        [you] Dejaste la partida
       *[other] { $name } dejó la partida
    }
event-ended = Terminó la partida
event-sevens =
    { $who ->
        [you] Pusiste el { $cards }
       *[other] { $name } puso el { $cards }
    }
event-bust =
    { $who ->
        [you]
            { $count ->
                [one] Quedaste fuera por falta de pases y pusiste { $count } carta en la mesa
               *[other] Quedaste fuera por falta de pases y pusiste { $count } cartas en la mesa
            }
       *[other]
            { $count ->
                [one] { $name } quedó fuera por falta de pases y puso { $count } carta en la mesa
               *[other] { $name } quedó fuera por falta de pases y puso { $count } cartas en la mesa
            }
    }
event-dealt =
    { $who ->
        [you] Repartiste la ronda { $round }
       *[other] { $name } repartió la ronda { $round }
    }
event-won =
    { $who ->
        [you] Ganaste la ronda { $round }
       *[other] { $name } ganó la ronda { $round }
    }
event-heading = Jugadas
event-since = Desde tu última visita
event-missed = Jugadas que no viste
event-dismiss = Entendido
event-review = Ver y analizar las rondas terminadas
seat-excluded = Estás fuera de esta partida, que no te da puntos. Un bot juega en tu lugar.
seat-was-excluded = Quedaste fuera de esta partida, así que no te dio puntos. Un bot siguió jugando.
seat-left =
    { $hold ->
        [0] Dejaste la partida. Un bot juega en tu lugar.
        [one] Dejaste la partida. Un bot juega en tu lugar, y tienes { $hold } ficha apartada.
       *[other] Dejaste la partida. Un bot juega en tu lugar, y tienes { $hold } fichas apartadas.
    }
seat-had-left = Dejaste la partida y un bot siguió jugando.
seat-forfeited = Se te acabó el tiempo sin hacer ninguna jugada, así que perdiste por abandono y se te dio de baja del torneo.
seat-late =
    { $timeouts ->
        [one] Se te acabó el tiempo en { $timeouts } turno y un bot jugó por ti.
       *[other] Se te acabó el tiempo en { $timeouts } turnos y un bot jugó por ti.
    }
seat-late-auto =
    { $timeouts ->
        [one] Se te acabó el tiempo en { $timeouts } turno, así que el piloto automático juega por ti.
       *[other] Se te acabó el tiempo en { $timeouts } turnos, así que el piloto automático juega por ti.
    }
seat-was-late-auto =
    { $timeouts ->
        [one] Se te acabó el tiempo en { $timeouts } turno, así que el piloto automático jugó por ti.
       *[other] Se te acabó el tiempo en { $timeouts } turnos, así que el piloto automático jugó por ti.
    }
seat-all-auto = El piloto automático juega todos tus turnos.
room-nobody-came = La mesa se cerró porque nadie se sentó a tiempo.
room-expired = La mesa caducó antes de llenarse.
room-closed =
    { $who ->
        [you] Cerraste la mesa.
       *[other] El anfitrión cerró la mesa.
    }
room-you-declined = Rechazaste la invitación.
room-withdrawn = Ya no tienes el asiento reservado.
room-missed = La partida empezó sin ti.
room-you-left = Dejaste la mesa.
room-removed = El anfitrión te expulsó de esta mesa.
room-lapsed = Tu invitación ya no es válida.
table-sign-in-title = Entra para ver esta partida
table-players-only = Una partida privada solo la ven sus jugadores.
table-sign-in-ways = Ver todas las formas de entrar
table-private = La mesa es privada, así que solo la ven quienes están en ella.
table-open-new = Abrir otra mesa
table-unknown = Esa partida no existe, o es privada y no estás en ella.
table-sign-in = Entrar
table-hidden = No se puede mostrar esa partida
table-leave = Dejar la partida
table-leave-bot = Un bot terminará la partida por ti, y lo que gane o pierda será tuyo.
table-leave-points = No te dará puntos ni un marcador mayor que 0. Sigues en el torneo, salvo que aquí se te haya acabado el tiempo sin hacer ninguna jugada.
table-just-started = La partida acaba de empezar.
seat-away =
    { $who ->
        [you] Estás ausente hasta el { $time }.
       *[other] { $name } está ausente hasta el { $time }.
    }
seat-clock-stops = Eso detiene el reloj en esta mesa.
seat-clock-runs = Esta mesa no admite días libres.
rule-house = Reglas de la casa
rule-house-variant = { $game }, con reglas de la casa
table-help = Cómo se juega
table-watching = Mirando
table-tournament = Torneo
table-sound = Sonido
table-board = Cartas en la mesa
table-row =
    { $shape ->
        [empty]
            { $suit ->
                [clubs] aún no hay tréboles
                [diamonds] aún no hay diamantes
                [hearts] aún no hay corazones
               *[spades] aún no hay picas
            }
        [single] { $low }
        [gaps] de { $low } a { $high }, sin { $cards }
       *[run] de { $low } a { $high }
    }
table-row-next = { $row }; sigue: { $next }
table-row-closed = { $row }; cerrada en { $card }
table-row-dead = { $row }; cortada en { $cards }
bot-level =
    { $level ->
        [easy] fácil
        [normal] normal
       *[expert] experto
    }
bot-level-spoken = dificultad: { $figure }
bot-tag =
    { $level ->
        [easy] bot fácil
        [normal] bot normal
       *[expert] bot experto
    }
seat-note-dealer = reparte
seat-note-left = se fue; sigue un bot
seat-note-turn = le toca
seat-dealer = Reparte
seat-dealer-mark = R
seat-cards =
    { $count ->
        [one] { $figure } carta
       *[other] { $figure } cartas
    }
seat-points =
    { $count ->
        [one] { $figure } punto
       *[other] { $figure } puntos
    }
seat-last-move = Última jugada: { $figure }
seat-passes =
    { $passes ->
        [one] { $passes } pase
       *[other] { $passes } pases
    }
seat-discards =
    { $discards ->
        [one] { $discards } descarte
       *[other] { $discards } descartes
    }
seat-score = Marcador
seat-list = Asientos
turn-yours = Te toca
turn-stuck = Te toca: nada encaja
turn-must-discard = Nada encaja: descarta una
turn-discard = Descartar { $card }
turn-discard-warning = Esa carta ({ $card }) queda boca abajo y te resta puntos. Su fila quedará cortada ahí.
turn-discard-strands =
    { $count ->
        [one] Ya no podrías jugar esta otra: { $cards }.
       *[other] Ya no podrías jugar estas otras: { $cards }.
    }
turn-discards =
    { $count ->
        [one] Tu descarte: { $cards }
       *[other] Tus descartes: { $cards }
    }
turn-playing = Jugando tu turno…
turn-tap = Toca cartas en orden
turn-pass = Pasar
turn-pass-bust = Pasar y perder
turn-pass-count =
    { $count ->
        *[other] Pasar ({ $count })
    }
turn-queue = Programar
turn-skip = Saltar
turn-clock = Plazo: { $left }
turn-hand = Tu mano
card-play = Jugar { $card }
card-queue = Programar { $card }
card-discard = Descartar { $card }
turn-play-now = Jugarla ahora
turn-fits-now = Te toca y esa carta ({ $card }) encaja, así que no se puede programar para después.
card-must-open = La ronda debe abrirse con el { $card }.
card-not-now = Esa carta ({ $card }) no se puede jugar ahora.
card-needs-seven = Esa carta ({ $card }) debe esperar a que el { $next } abra su fila.
card-needs-gap = Esa carta ({ $card }) debe esperar a que se llene un hueco: { $next }.
card-needs-one = Esa carta ({ $card }) debe esperar. Antes va esta: { $next }.
card-needs-more = Esa carta ({ $card }) debe esperar. Por ese lado de la fila, ahora va esta: { $next }.
card-needs-wrap = Esa carta ({ $card }) debe esperar. Su fila dio la vuelta, y ahora sigue: { $next }.
card-is-dead = Esa carta ({ $card }) ya no se podrá jugar, porque descartaste esta: { $discard }.
turn-you-left = Dejaste esta partida, así que un bot juega tus cartas.
turn-not-yet = Aún no es tu turno: le toca a { $name }.
hint-ask = Pista
hint-thinking = Pensando…
hint-busy = El experto está ocupado. Reintentando…
hint-offline = No hay conexión. La pista llegará cuando vuelva.
hint-play = El experto jugaría: { $card }.
hint-pass = El experto pasaría.
hint-discard = El experto descartaría: { $card }.
hint-two = Da casi igual jugar { $first } que { $second }.
hint-two-discards = Da casi igual descartar { $first } que { $second }.
hint-card-or-pass = Da casi igual jugar { $card } que pasar.
hint-many = Las { $count } jugadas marcadas son casi igual de buenas.
hint-figures = Cifras
hint-best = Mejor
hint-equal = Igual
hint-is-best = La mejor según la pista
hint-is-equal = Igual de buena según la pista
hint-dialog = Las cifras de la pista
hint-options = Tus opciones
hint-move = Jugada
hint-average = Promedio de puntos
hint-error = Margen
hint-about = Los puntos que el bot experto calcula que harás en esta ronda. Solo ve tus cartas.
hint-close = Cerrar
seat-options-title = Mientras no estás
seat-auto = Piloto automático
seat-auto-off = Apagado
seat-auto-passes = Pases
seat-auto-forced = Obligadas
seat-auto-note = Una jugada es obligada cuando no tienes otra. Los demás pueden distinguir las jugadas automáticas de las tuyas.
seat-auto-tells = Así que verán cuáles de tus pases fueron obligados.
seat-auto-discards = Ni las jugadas obligadas ni las programadas elegirán un descarte por ti.
seat-auto-all = Todo en automático
seat-auto-warning = Un bot elegirá todas tus cartas hasta que retomes el control. Si nadie más tiene que jugar, terminará la partida de inmediato.
seat-at-stake =
    { $hold ->
        [one] Tienes hasta { $hold } ficha en juego.
       *[other] Tienes hasta { $hold } fichas en juego.
    }
seat-queue-note = En cada turno tuyo se juega sola la primera carta programada que encaje.
seat-queue-clear = Borrar lo programado
seat-time-off = Días libres
result-target-low = Cuando alguien baje a { NUMBER($target, signDisplay: "exceptZero") }, gana el total más alto.
result-target-high = Cuando alguien llegue a { NUMBER($target, signDisplay: "exceptZero") }, gana el total más alto.
result-nearest = Más cerca: { $names }, con { NUMBER($total, signDisplay: "exceptZero") }.
result-unreached =
    { $rounds ->
        [one] Nadie llegó a { NUMBER($target, signDisplay: "exceptZero") } en { $rounds } ronda, así que la partida terminó ahí.
       *[other] Nadie llegó a { NUMBER($target, signDisplay: "exceptZero") } en { $rounds } rondas, así que la partida terminó ahí.
    }
result-fell =
    { $who ->
        [you] Bajaste
        [among] { $names } bajaron
       *[other]
            { $count ->
                [one] { $names } bajó
               *[other] { $names } bajaron
            }
    } a { NUMBER($total, signDisplay: "exceptZero") }, y la partida termina en { NUMBER($target, signDisplay: "exceptZero") }.
result-reached =
    { $who ->
        [you] Llegaste
        [among] { $names } llegaron
       *[other]
            { $count ->
                [one] { $names } llegó
               *[other] { $names } llegaron
            }
    } a { NUMBER($total, signDisplay: "exceptZero") }, y la partida termina en { NUMBER($target, signDisplay: "exceptZero") }.
result-forfeit = Quien abandona no puede ganar.
result-highest = Gana el total más alto.
result-last-in =
    { $who ->
        [you] Los demás quedaron fuera, así que solo tú seguías en juego.
       *[other] Los demás quedaron fuera, así que solo { $name } seguía en juego.
    }
result-your-chips =
    { $chips ->
        [one] { NUMBER($chips, signDisplay: "exceptZero") } ficha para ti
       *[other] { NUMBER($chips, signDisplay: "exceptZero") } fichas para ti
    }
result-your-points =
    { $score ->
        [one] { NUMBER($score, signDisplay: "exceptZero") } punto para ti
       *[other] { NUMBER($score, signDisplay: "exceptZero") } puntos para ti
    }
result-next = Siguiente ronda
result-skip = Saltar al presente
result-replay = Ver la repetición
result-since-ended = Después de esta ronda, la partida se jugó hasta el final.
result-moved-on = La partida ya va por la ronda { $round }.
result-begun = Ya empezó la ronda { $round } y se hicieron jugadas en tu lugar.
result-turn-soon = Te toca, así que la partida sigue en { $left }. Este resultado se queda en la página.
result-turn-waits = Te toca en la ronda { $round }. Tienes { $left }.
result-goes-on = La partida seguirá sola, a tiempo para tu turno.
result-place-last =
    { $count ->
        [one] { $place }, última persona en juego, con { $count } carta en la mano
       *[other] { $place }, última persona en juego, con { $count } cartas en la mano
    }
result-place-cards =
    { $count ->
        [one] { $place }, con { $count } carta en la mano
       *[other] { $place }, con { $count } cartas en la mano
    }
result-out-first = Terminó primero
result-cards =
    { $count ->
        [one] { $count } carta en la mano
       *[other] { $count } cartas en la mano
    }
result-pips =
    { $count ->
        [one] { $count } carta en la mano, que vale { $pips }
       *[other] { $count } cartas en la mano, que suman { $pips }
    }
result-discards =
    { $count ->
        [0] { $place }, sin descartes
        [one] { $place }, con { $count } descarte
       *[other] { $place }, con { $count } descartes
    }
result-discard-pips =
    { $count ->
        [one] { $place }, con { $count } descarte, que vale { $pips }
       *[other] { $place }, con { $count } descartes, que suman { $pips }
    }
result-shared-place = { $place } (empate)
result-paid =
    { $passes ->
        [0] 1 de entrada
        [one] 1 de entrada + { $passes } pase
       *[other] 1 de entrada + { $passes } pases
    }
result-pot =
    Bote de { $pot ->
        [one] { $pot } punto
       *[other] { $pot } puntos
    } + { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    } en otras manos, menos { $paid }
result-points = Puntos
result-chips = Fichas
result-player = Jugador
result-rating = Nivel { $rating } ({ NUMBER($change, signDisplay: "exceptZero") })
result-mark = Nivel fijo: { $rating }
result-round-alone = Solo la ronda { $round }
result-of-round = Resultado de la ronda { $round }
result-by-round = Por ronda: { $scores }
result-whole = Toda la partida
result-so-far = La partida hasta ahora
result-standings = Clasificación
result-rematch = Revancha
result-new-table = Nueva mesa
result-rematch-go = Ir a la revancha
result-rematch-join = Unirme a la revancha
result-rematch-closed = La revancha se cerró antes de empezar.
result-rematch-missed = La revancha empezó sin ti.
result-rematch-full = No hay asiento para ti en la revancha.
result-rematch-seated = Tienes asiento en la revancha.
result-rematch-open = Hay una revancha abierta.
result-rematch-over = La revancha ya se jugó.
result-rematch-left = Dejaste la revancha.
result-rematch-active = La revancha se está jugando.
result-rematch-barred = No puedes abrir una revancha de esta partida.
result-progress = { $progress }.
result-you-quit = Dejaste el torneo.
result-see-or-enter = Ver la clasificación o volver a inscribirme
result-see = Ver la clasificación
table-next = Tu siguiente mesa ya empezó.
table-next-going = Tu siguiente mesa ya empezó. Te llevamos a ella…
table-next-go = Ir a mi siguiente mesa
result-check-seed = La semilla coincide con la huella publicada al abrir la mesa
result-check-dealer = La semilla elige a quien repartió
result-check-hands = La semilla reparte exactamente estas manos
result-check-stage = La semilla de la fase coincide con la huella publicada al abrir el torneo
result-check-table = La semilla de la fase da esta semilla a esta mesa
result-check-hidden = No se puede comprobar si el servidor eligió la semilla antes de las inscripciones, porque no puedes ver el torneo
result-check-none = No se puede comprobar si el servidor eligió la semilla antes de las inscripciones, porque el torneo no tiene huella
result-check-later = Hasta que termine la fase { $stage }, no se puede comprobar si el servidor eligió la semilla antes de las inscripciones
rule-league-zone = La liga sigue la hora de { $city } (allí: { $time }).
rule-schedule =
    { $weeks ->
        [1] Hay partida cada { $days } a las { $clock } (tu hora).
       *[other] Hay partida cada { $weeks } semanas, el { $days } a las { $clock } (tu hora).
    }
room-waiting =
    { $count ->
        [one] Falta { $count } jugador
       *[other] Faltan { $count } jugadores
    }
room-host = anfitrión
room-you = tú
room-invited = con invitación
room-away = ausente hasta el { $time }
room-free = Asiento libre
room-bots-soon = Los bots ocuparán los asientos libres en { $left }.
room-closes-soon = La mesa se cierra en { $left } si nadie se sienta. Si alguien lo hace, los bots ocuparán entonces los asientos libres.
room-open-until = Las cartas se reparten cuando se ocupan todos los asientos. La mesa sigue abierta hasta el { $time }.
room-host-watches =
    { $who ->
        [you] Organizas esta mesa sin jugar.
       *[other] { $name } organiza esta mesa sin jugar.
    }
room-declined =
    { $count ->
        [one] { $names } rechazó la invitación.
       *[other] { $names } rechazaron la invitación.
    }
room-by-name = ¿Te invitaron por tu usuario?
room-kept =
    { $count ->
        [one] Hay un asiento reservado para { $names }. Si es el tuyo, entra para ocuparlo.
       *[other] Hay asientos reservados para { $names }. Entra para ocupar el tuyo.
    }
room-no-return = Esta mesa es privada, así que solo podrías volver con su enlace.
room-decline = Rechazar
room-leave = Dejar la mesa
room-without-warning =
    { $count ->
        [one] La partida empezará sin { $names }, que no podrá unirse después.
       *[other] La partida empezará sin { $names }, que no podrán unirse después.
    }
room-without = Empezar sin esperar
room-skill = Dificultad
room-start-bots = Empezar con bots
room-start = Empezar con { $players } jugadores
room-close = Cerrar la mesa
room-close-warning = La partida se cancelará para toda la mesa.
room-report = Denunciar esta mesa
room-bring = Invita a tus amigos
room-share-title = Una partida de Sietes
room-link-note = Cualquiera que tenga el enlace puede ocupar un asiento libre, sin registrarse.
room-ask-name = ¿Quién eres?
room-save-name = Guardar nombre
room-join = Unirme a esta mesa
room-at-stake =
    { $hold ->
        [one] Pondrás en juego hasta { $hold } ficha (no es dinero real).
       *[other] Pondrás en juego hasta { $hold } fichas (no es dinero real).
    }
room-barred = Solo puedes unirte si el anfitrión te invita.
room-reserved = Los demás asientos están reservados para jugadores invitados.
room-invite-label = Reservar asiento a un usuario
room-invite = Invitar
room-invite-unknown = Nadie más tiene ese usuario, o no puedes invitar a esa persona.
room-invite-seated = Esa persona ya tiene asiento.
room-invite-full = Todos los asientos libres están reservados. Anula antes una invitación.
room-invite-done = Hay un asiento reservado para @{ $username }.
room-withdraw = Anular
room-remove = Expulsar
room-withdraw-name = Anular la invitación a { $name }
room-remove-name = Expulsar a { $name }
room-remove-warning = { $name } no podrá unirse sin una invitación tuya.
room-rated = Puntuable, salvo que se siente un visitante o un bot.
room-rated-bots = Puntuable por ahora.
room-unrated =
    { $reason ->
        [chosen] No es puntuable porque así lo decidió el anfitrión.
        [private] No es puntuable porque es privada.
        [preset] No es puntuable porque el anfitrión eligió las cartas.
        [bots] No es puntuable porque hay un bot en la mesa.
        [guests] No es puntuable porque hay un visitante en la mesa.
        [mixed] No es puntuable porque mezcla personas y cuentas de bot.
        [same_owner] No es puntuable porque dos de sus bots tienen el mismo dueño.
        [pair_limit] No es puntuable porque dos jugadores ya agotaron por hoy sus partidas puntuables en común.
       *[other] No es puntuable.
    }
room-unrated-guest = Por ahora es puntuable, pero dejará de serlo si te sientas, porque eres visitante.
room-unrated-bots = Por ahora es puntuable, pero dejará de serlo si te sientas, porque sus jugadores son cuentas de bot.
room-unrated-pair = Por ahora es puntuable, pero dejará de serlo si te sientas, porque ya agotaste por hoy tus partidas puntuables con { $name }.

## Accounts, forms and refusals

page-description = Juega a los Sietes, el juego de cartas, contra bots o con amigos y sin registrarte.
nav-main = Principal
nav-games = Mis partidas
nav-lobby = Sala
nav-leaderboard = Ranking
nav-help = Cómo se juega
nav-account = Cuenta
nav-sign-in = Entrar
page-needs-script = La mesa necesita JavaScript.
page-api-instead = La API, no.
page-language = Idioma
page-language-later = El idioma cambiará la próxima vez que abras una página.
page-language-blocked = Este navegador bloquea las cookies de este sitio, así que no se puede cambiar el idioma.
nav-waiting =
    { $count ->
        [one] { $count } te espera
       *[other] { $count } te esperan
    }
page-signed-out = Se cerró tu sesión.
page-not-done = No se hizo porque tu sesión se había cerrado.
page-offline = Reconectando…
page-move-unsent = Tu jugada aún no se ha enviado. Se enviará en cuanto sea posible.
page-to-start = Volver al inicio
page-missing = Aquí no hay nada
page-missing-why = No hay ninguna página en esta dirección.
page-reconnecting = Reconectando
page-unreachable = No hay conexión con el servidor. La página se cargará cuando vuelva.
page-failed = No se puede mostrar
page-own-data = Descargar o eliminar mis datos
format-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
format-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
format-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
format-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
format-place = { $place }.º
form-name = Tu nombre
form-name-hint = El que verán los demás en la mesa.
form-cancel = Cancelar
form-copy = Copiar
form-copied = Copiado.
form-copy-by-hand = Ya está seleccionado: cópialo desde ahí.
form-required = Completa este campo.
form-choose = Elige una opción.
form-invalid = Revisa lo que escribiste aquí.
form-range = Usa un número entero entre { $min } y { $max }.
form-minimum = Usa un número entero, de { $min } en adelante.
form-more = Ver más
form-invite-link = Enlace de invitación
form-invite-qr = El enlace de invitación como código QR
form-invite-local = Esta dirección solo funciona en este equipo. Si tus amigos están en otro lugar, abre la mesa desde una dirección a la que puedan acceder.
form-invite-share = Compartir el enlace
form-username-hint = De 3 a 24 letras (sin ñ ni tildes), números, _ o -.
form-password-hint = Al menos 8 caracteres.
form-with-hint = Escribe hasta 8 usuarios, tal como aparecen en sus páginas.
error-username = Usa de 3 a 24 letras (sin ñ ni tildes), números, _ o -, y no empieces por guest- ni deleted-.
error-password = Usa de 8 a 256 caracteres.
error-email = Revisa la dirección. Debe ser como nombre@example.com.
error-display-name = Usa un nombre de hasta 40 caracteres, en una sola línea y con algún carácter visible.
error-name = Usa un nombre de hasta 80 caracteres, en una sola línea y con algún carácter visible.
error-invite = Invita a otras personas por su usuario, sin superar el número de asientos libres.
error-target = Usa un número entero de puntos, hasta 1000.
error-starts-at = Elige una fecha y hora de los próximos 12 meses, o déjalo en blanco.
error-stages = Elige como máximo 520, y no menos de las que ya empezaron.
error-days = Elige al menos un día.
error-time = Elige una hora.
error-time-zone = El servidor no conoce esa zona horaria. Elige una ciudad cercana.
error-organiser = Esa persona no puede hacerse cargo. Elige a otra que siga jugando.
error-reason = Describe el problema en 1000 caracteres como máximo.
error-away-until = Vuelve en 14 días como máximo.
error-redirect-uris = Usa hasta 10 direcciones: https://, http:// a este equipo, o un esquema que contenga un punto.
error-redirect-uri = La app pidió enviarte a una dirección que no es suya, así que no se compartió nada.
error-url = Usa una dirección pública que empiece por https:// o http://.
error-field = Eso no se permite aquí.
error-moved-on = Tu jugada no se hizo porque la partida ya había avanzado.
error-username-taken = Ese usuario ya existe. Elige otro.
error-credentials = Esa no es la contraseña de este usuario.
error-registered = Ya te registraste, quizá en otra pestaña. No se cambió nada.
error-signed-out = Tu sesión está cerrada. Entra para continuar.
error-chips = No tienes suficientes fichas disponibles para sentarte a esta mesa.
error-top-up = Solo puedes recargar si tu saldo es bajo, y una vez al día.
error-signup-closed = Necesitas el código de este servidor o un enlace de invitación que siga funcionando.
error-not-found = Eso ya no existe.
error-seated = Ya tienes asiento en esta mesa.
error-not-seated = Ya no estás en esta partida.
error-not-host = Eso solo puede hacerlo el anfitrión.
error-few-players = Faltan jugadores. Espera a que lleguen más o empieza con bots.
error-reserved = No hay lugar para ti: los que quedan están reservados, o te expulsaron.
error-tournament-closed = Este torneo está completo, va por su última fase o ya terminó.
error-stage-in-play = Esta fase aún tiene partidas en juego.
error-not-waiting = Esta mesa ya no espera jugadores.
error-game-over = No se hizo porque la partida ya terminó.
error-not-in-hand = Esa carta ya no está en tu mano.
error-not-playable = Esa carta no encaja.
error-must-play = No puedes pasar, porque tienes una carta para jugar.
error-no-discard = No puedes descartar, porque tienes una carta para jugar.
error-must-discard = En este juego nadie pasa. Elige una carta para descartar.
error-not-finished = Eso solo se puede ver cuando se termine de jugar.
error-not-practice = Solo hay pistas cuando todos tus rivales son bots.
error-scope = Esta cuenta no puede hacer eso. Si eres visitante, regístrate primero.
error-no-email = Este servidor no envía correos.
error-suspended = Esta cuenta está suspendida.
error-joined = Esa persona ya se unió.
error-season-running = La próxima temporada solo puede empezar cuando termine esta.
error-season-started = La siguiente temporada ya empezó.
error-season-over = No se hizo porque el torneo o la temporada ya terminó.
error-seasons = Esta liga llegó al máximo de temporadas. Crea una nueva.
error-invitations = No se puede invitar a nadie más por su usuario. Envíales el enlace.
error-few-entrants = Hacen falta al menos dos participantes que no estén descansando.
error-removals = No se puede expulsar a más participantes de este torneo.
error-limit =
    { $reason ->
        [games] Se alcanzó el límite de partidas sin terminar, que es de { $limit }.
        [invitations] Se alcanzó el límite de invitaciones pendientes a una misma persona, que es de { $limit }.
        [people_at_table] Se alcanzó el límite de personas por mesa, que es de { $limit }.
        [tournaments_entered] Se alcanzó el límite de inscripciones en torneos sin terminar, que es de { $limit }.
        [tournaments_run] Se alcanzó el límite de torneos propios sin terminar, que es de { $limit }.
        [tokens] Se alcanzó el límite de tokens, que es de { $limit }.
        [webhooks] Se alcanzó el límite de webhooks y dispositivos con avisos, que es de { $limit }.
        [pings] Se alcanzó el límite de pruebas pendientes de envío, que es de { $limit }.
        [bot_accounts] Se alcanzó el límite de cuentas de bot, que es de { $limit }.
        [apps] Se alcanzó el límite de apps, que es de { $limit }.
        [grants] Se alcanzó el límite de apps conectadas, que es de { $limit }.
        [app_users] Se alcanzó el límite de usuarios de esta app, que es de { $limit }.
        [blocks] Se alcanzó el límite de personas bloqueadas, que es de { $limit }.
        [reports] Se alcanzó el límite de denuncias por día, que es de { $limit }.
       *[other] Se alcanzó un límite.
    }
error-days-off = Eso gasta { $needed } de tus días libres, y tienes { $left }.
error-confirmations = Ya pediste { $limit } correos de confirmación en un día. Inténtalo de nuevo mañana.
error-address-shared = Ya hay { $limit } cuentas con esta dirección. Quítala de alguna o usa otra dirección.
error-too-fast = Demasiados intentos. Espera { $wait }.
error-no-answer = No hay conexión con el servidor, así que puede que no se haya hecho. Inténtalo de nuevo.
error-busy = El servidor está ocupado, así que puede que no se haya hecho. Inténtalo de nuevo.
error-not-invitable = No puedes invitar a { $username }.
error-unknown-user = No existe el usuario { $username }.
error-refused = El servidor lo rechazó ({ $code }).
error-note = El motivo indicado es: { $note }
error-unexpected = Algo salió mal en este navegador. Inténtalo de nuevo.
error-unsent = No se envió porque tu sesión estaba cerrada.
error-move-unsent = Tu jugada no se envió porque tu sesión estaba cerrada.
error-download-cut = La descarga se interrumpió y no se guardó nada. Inténtalo de nuevo.
error-download-busy = El servidor está ocupado o no responde, así que no se guardó nada. Inténtalo de nuevo.
sign-in-action = Entrar
sign-up-action = Registrarse
sign-in-anyway = Entrar de todos modos
sign-up-anyway = Registrarme de todos modos
sign-why = Con una cuenta puedes seguir desde cualquier dispositivo, y te pueden invitar por tu usuario.
sign-guest-email = Juegas como visitante. Con tu dirección de correo puedes volver a esas partidas.
sign-guest-keeps = Conservas tus partidas y tus fichas, y las tendrás en cualquier dispositivo.
sign-guest-leaves = Juegas como visitante. Si entras en una cuenta, dejas esas partidas; si te registras, las conservas.
sign-username = Usuario
sign-password = Contraseña
sign-no-password = Si ya diste tu dirección de correo en Sevens, no necesitas contraseña.
email-me-link = Recibir enlace por correo
sign-up-done = Ya tienes tu cuenta
sign-in-case = Por si olvidas tu contraseña
email-title = Correo
form-go-on = Continuar
sign-forgot = ¿Olvidaste tu contraseña?
sign-use-code = Usar un código de recuperación
sign-was-guest = ¿Jugaste como visitante? { $link }
sign-have-account = ¿Ya tienes cuenta? { $link }
sign-new-here = ¿Es tu primera vez? { $link }
sign-in-as = Entraste como { $name }.
sign-replaces = Aquí se cerrará la sesión de { $old }. Sus partidas, sus fichas y su nivel se quedan en esa cuenta, y no pasan a { $username }.
sign-private = Este servidor es privado. Escribe su código o pega un enlace de invitación que te hayan enviado.
sign-code-label = Código de registro o enlace de invitación
sign-others-out = Al cambiarla, se cerrará la sesión en tus otros dispositivos.
sign-guest-empty = Si eres visitante, déjala en blanco.
sign-code-wrong = Ese código no funciona. Un código deja de servir al crear otro o al cambiar la contraseña.
sign-code-of-guest = Ese código es de visitante, así que deja la contraseña en blanco.
account-code = Código de recuperación
account-new-password = Nueva contraseña
sign-link-instead = Prefiero un enlace por correo
sign-lost-phone = Si perdiste un teléfono, cierra después su sesión en Cuenta. Si no tienes código, quien administra este servidor puede restablecer tu contraseña.
sign-suspended = No puedes entrar
sign-suspended-help = Quien administra este servidor puede levantar la suspensión. Mientras tanto, puedes descargar o eliminar tus datos.
account-delete = Eliminar cuenta
account-delete-suspended = Esto no se puede deshacer. Se eliminará { $username }, con sus fichas, nivel, tokens, webhooks, apps y bots.
account-delete-warning =
    { $count ->
        [one] Esto no se puede deshacer. Se eliminará { $username }, con { $count } ficha y su nivel, tokens, webhooks, apps y bots.
       *[other] Esto no se puede deshacer. Se eliminará { $username }, con sus { $count } fichas, nivel, tokens, webhooks, apps y bots.
    }
account-chips =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }
account-invite-as = Tus amigos pueden invitarte como { $username }. { $link }.
account-stats = Mira tus estadísticas
account-title = Cuenta
account-sign-out = Cerrar sesión
account-others = Cerrar las otras sesiones
account-others-warning = Se cerrará la sesión en todos tus otros dispositivos, que dejarán de recibir avisos.
account-others-confirm = Cerrar sesiones
account-others-done = Se cerró la sesión en tus otros dispositivos.
account-not-deleted = Tu cuenta no se eliminó porque tu sesión se había cerrado. Entra para eliminarla.
account-at-table = En la mesa
account-save-name = Guardar nombre
account-name-saved = Nombre guardado.
account-guest = Eres visitante
account-guest-advice = No tienes contraseña. Regístrate o guarda un código de recuperación para no perder tus partidas.
account-guest-has-email = No tienes contraseña. Tu dirección de correo te permite volver a tus partidas.
account-guest-no-email = No tienes contraseña. Confirma una dirección de correo, regístrate o guarda un código de recuperación para no perder tus partidas.
sign-in-account = Entrar en una cuenta
account-ledger = Ver lo ganado y lo perdido
alerts-title = Avisos
alerts-be-told = Entérate de cuándo te toca
account-developer = Para programadores
account-developer-about = Tokens, webhooks, bots y apps
app-list = Apps conectadas
account-apps-about = Mira cuáles pueden actuar en tu nombre
away-title = Días libres
account-blocked = Personas bloqueadas
account-leave-games =
    { $count ->
        [one] Dejarás { $count } partida sin terminar.
       *[other] Dejarás { $count } partidas sin terminar.
    }
account-leave-any = Dejarás las partidas que tengas sin terminar.
account-bots-play-on = Los bots seguirán jugando por ti, y se cerrarán las mesas que abriste y sigan en espera, salvo las de partida rápida.
account-keep-by-email = También puedes conservarlo todo si confirmas una dirección de correo en Cuenta.
account-keep-refused = El correo a { $email } fue rechazado, así que esa dirección no te sirve para volver. Corrígela en Cuenta.
account-keep-by-link = También puedes conservarlo todo si tocas el enlace que se envió a { $email }.
account-back-by-email = Tus partidas seguirán. Para volver a ellas, pide que se envíe un enlace a { $email }.
account-back-by-code = Como visitante, no tienes contraseña. Tus partidas seguirán, pero solo podrás volver a ellas con tu código de recuperación.
account-back-by-token = Como visitante, no tienes contraseña. Tus partidas seguirán, pero solo podrás acceder a ellas con tu token personal o tu app.
account-guest-loses =
    { $count ->
        [one] Como visitante, no podrás volver a entrar, así que perderás tu historial y { $count } ficha. Para conservarlo todo, mejor regístrate.
       *[other] Como visitante, no podrás volver a entrar, así que perderás tu historial y { $count } fichas. Para conservarlo todo, mejor regístrate.
    }
account-leave-tournaments = También dejarás tus torneos, y terminarán los que necesiten que tú los organices.
account-unless-token = Nada de esto ocurre si un token personal o una app juega por ti.
account-tokens-ended = Se anularon tus tokens, tus apps conectadas y los secretos de tus apps, y se desactivaron los avisos a chats y webhooks.
account-tokens-hint = Una contraseña nueva también anula tus tokens personales, tus apps conectadas, los tokens de tus bots y los secretos de tus apps, y desactiva los avisos a chats y webhooks. Consérvalos solo si nadie más ha entrado en tu cuenta.
account-keep-tokens = Conservar mis tokens, apps y avisos
account-data = Tus datos
account-data-about = Todo lo que este servidor guarda sobre ti, en un ZIP de archivos JSON Lines.
account-download = Descargar todos mis datos
account-downloading = Descargando…
account-downloaded = Ya se descargó todo. Busca sevens-export.zip en tus descargas.
account-download-busy = La descarga sigue en curso. Si eliminas la cuenta ahora, se interrumpirá.
account-deleted = Se eliminó la cuenta.
account-after-deletion = Las partidas terminadas se conservan, sin tu nombre ni los que pusiste a mesas y torneos. Para guardar una copia, cancela y elige antes «{ $button }».
account-changed = Contraseña cambiada. Se cerró la sesión en tus otros dispositivos.
account-changed-code = Contraseña cambiada. Se cerró la sesión en tus otros dispositivos y se anuló tu código de recuperación.
account-notices-again = Vuelve a activar los avisos
account-notices-link = { $link }.
account-password-hint = Se cerrará la sesión en tus otros dispositivos y se anulará tu código de recuperación, si tienes uno.
account-change-password = Cambiar contraseña
account-old-password = Contraseña actual
account-code-use =
    { $who ->
        [guest] Un código de recuperación te permite acceder a tus partidas y fichas desde otro dispositivo, o si pierdes este.
       *[user] Un código de recuperación te permite volver a entrar si olvidas tu contraseña.
    }
account-code-held =
    { $who ->
        [guest] Tienes un código de recuperación. Te permite acceder a tus partidas y fichas desde otro dispositivo, o si pierdes este.
       *[user] Tienes un código de recuperación. Te permite volver a entrar si olvidas tu contraseña.
    }
account-code-make = Crear código de recuperación
account-code-replace = Cambiar el código
account-code-warning = Tu código actual dejará de funcionar.
account-code-confirm = Cambiarlo
account-code-yours = Tu código de recuperación
account-code-keep = Solo se muestra ahora, y se usa en la página para entrar. Guárdalo fuera de este dispositivo y no se lo muestres a nadie: quien lo tenga puede entrar en tu cuenta.
account-your-password = Tu contraseña
away-impatient = Aquí no te van a esperar.
away-bot-moves = Si se te acaba el tiempo, un bot juega por ti.
away-impatient-list = No te esperan
away-tournament = un torneo: si faltas a una partida entera, se te da de baja
away-back = Ya estoy de vuelta
away-take = Tomar días libres
away-for = Ausente durante
away-turn = { $time } por turno
away-until = Estás ausente hasta el { $until }. Tu reloj está detenido en las mesas que admiten días libres.
away-about =
    En las mesas que admiten días libres, el reloj de tu turno se detiene mientras no estás y luego sigue donde se quedó. Aun así, puedes jugar. { $count ->
        [one] Te queda { $count } día
       *[other] Te quedan { $count } días
    } de los 30 del año, y un día empezado cuenta entero.
report-block = Bloquear
report-block-warning = Esta persona saldrá de tus mesas en espera y de tus torneos sin empezar. No podrá invitarte ni invitar a tus bots, unirse a tus mesas ni abrir una revancha contigo, y no te tocará con ella en partidas rápidas. Las partidas en juego siguen. No se le dirá el motivo.
report-unblock = Desbloquear
report-nobody = Nadie. Para bloquear o denunciar a alguien, toca su nombre.
report-action = Denunciar
report-question = ¿Cuál es el problema?
report-hint = Solo lo ve quien administra este servidor.
report-send = Enviar la denuncia
report-sent = Denuncia enviada. Gracias.
report-unblock-user = Desbloquear a { $username }
email-send-link = Enviarme el enlace
email-what-happens = Recibirás un correo con un enlace que debes tocar. Los demás jugadores nunca ven tu dirección.
email-password = Tu contraseña de Sevens
email-address = Tu dirección de correo
email-change = Cambiar dirección
email-change-warning = Tu dirección actual dejará de servir de inmediato, así que escribe la nueva con cuidado.
email-new-address = Nueva dirección de correo
email-resend = Enviar de nuevo
email-remove = Quitar dirección
email-remove-guest = Eres visitante y no tienes código de recuperación: si pierdes este dispositivo, podrías perder tus partidas.
email-notices = Avisos por correo
email-remove-warning = { $email } no recibirá avisos, y no podrás entrar con esa dirección.
email-why-guest = Con una dirección de correo, te avisamos cuando te toca y puedes volver a tus partidas desde cualquier dispositivo.
email-why-user = Con una dirección de correo, te avisamos cuando te toca y puedes entrar si olvidas tu contraseña.
email-open-mail = Abre el correo de Sevens y toca el enlace.
email-other-device = Para entrar en otro dispositivo, elige allí «Recibir enlace por correo».
email-refused-help = El proveedor dice que ese buzón no existe. Si la dirección está mal, cámbiala. Si el buzón ya funciona, envía de nuevo la confirmación y toca el enlace.
email-resent = Hay otro correo en camino.
email-waiting = Falta confirmar { $email }.
email-confirmed = La dirección { $email } está confirmada.
email-refused = El correo a { $email } fue rechazado, así que esa dirección no recibe avisos.
email-if-none = Si no llega nada en unos minutos, revisa que la dirección esté bien escrita y mira en la carpeta de spam o correo no deseado. Solo se envían unos pocos correos de estos por hora.
email-intruder = La dirección de correo de esta cuenta es { $email }. Si no es tuya, quítala ahora en Cuenta, porque quien lea ese correo puede entrar como si fueras tú.
email-your-game = ¿Es tu partida? Entra para jugar tu turno.
email-your-tournament = ¿Estás en este torneo? Entra para jugar.
email-landing = Entrar por correo
email-no-code = Esta página solo funciona si se abre desde un correo. Vuelve al correo de Sevens y toca el enlace otra vez.
email-look = Ahora revisa tu correo.
email-link-sent = Si { $email } es la dirección confirmada de una cuenta de aquí, hay un correo en camino. Tienes 15 minutos para tocar su enlace.
email-confirm-title = Confirma tu dirección
email-confirm-tap = Toca el botón para recibir correos de Sevens.
email-confirm = Confirmar mi dirección
email-confirm-ignore = Si no diste tu dirección en Sevens, cierra esta página.
email-confirm-done = Tu dirección está confirmada
email-confirm-effect = Sevens ya puede avisarte cuando te toque y enviarte un enlace para entrar.
email-close-page = Puedes cerrar esta página.
email-to-games = Ir a mis partidas
email-sign-in = Entrar por correo
email-all-well = Todo en orden
email-link-dead = Este enlace ya no funciona
email-confirm-dead = El enlace sirve una sola vez y dura tres días. Si ya lo usaste, todo está en orden.
email-confirm-again = Si no, abre Cuenta en el dispositivo donde juegas y elige «Enviar de nuevo».
email-to-account = Ir a mi cuenta
email-already = La dirección { $email } ya está confirmada, así que no tienes que hacer nada más.
email-no-password = No necesitas contraseña. Si olvidaste la tuya, el enlace te permite elegir otra.
email-use-password = Usar contraseña
email-link-title = Entra en Sevens
email-link-tap = Toca el botón para ir a tus partidas.
email-link-guest = Este enlace es de visitante y no necesita contraseña. Toca «Entrar», más arriba.
email-choose-password = Elegir nueva contraseña
email-save-password = Guardarla y entrar
email-password-changed = Se cambió tu contraseña y se anuló tu código de recuperación, si tenías uno.
email-link-once = El enlace sirve una sola vez y dura 15 minutos.
email-link-another = Puedes pedir un enlace nuevo.
email-replaces-guest = Aquí juegas como visitante con el nombre { $name }, y este enlace cierra esa sesión.
email-already-in = Ya entraste aquí como { $name }.
email-now-in = Ahora mismo tienes aquí la sesión abierta como { $name }.
email-stop-title = Dejar de recibir correos de Sevens
email-stop-effect = No recibirás más correos sobre turnos, invitaciones ni resultados.
email-stop = No recibir más correos
email-stopped = Ya no recibirás estos correos
email-stopped-games = Tus partidas siguen, y aún puedes entrar por correo.
email-stopped-undo = Si cambias de idea, vuelve a activar los correos en Avisos.
email-stop-dead = Este enlace no funciona
email-stop-failed = Los correos no se desactivaron. Puedes hacerlo en Avisos.
email-to-notices = Abrir Avisos
alerts-chat-at = { $service } en { $host }
alerts-some-off =
    { $count ->
        [one] Los avisos a { $count } dirección están desactivados. Puedes activarlos abajo.
       *[other] Los avisos a { $count } direcciones están desactivados. Puedes activarlos abajo.
    }
alerts-about = Entérate de tus turnos, invitaciones y resultados con Sevens cerrado. No se te avisa de un turno si lo juegas en menos de 30 segundos.
alerts-by-email = Por correo
alerts-on-device = En este dispositivo
alerts-in-chat = En un chat
alerts-where = Adónde van los avisos
alerts-nowhere = Aún no van a ningún lado.
alerts-this-device = Este dispositivo
alerts-other-device = Otro dispositivo
alerts-on = Activados
alerts-off = Desactivados.
alerts-why-off = Se cambió tu contraseña, o la dirección fallaba una y otra vez o ya no existe. Actívala solo si la añadiste tú.
alerts-turn-on = Activar
alerts-remove = Quitar
alerts-remove-warning = Ya no se enviarán avisos ahí.
alerts-service = Servicio
alerts-address = Dirección
alerts-address-hint = Para ntfy, un tema que nadie pueda adivinar, como ntfy.sh/tu-palabra-secreta. Para Slack o Discord, el webhook entrante de un canal. Cada mensaje nombra a su jugador, así que varios amigos pueden compartir canal. Si añades de nuevo una dirección, se reemplaza.
alerts-add = Añadir dirección
alerts-back = Volver
alerts-insecure = Los navegadores no permiten avisos de sitios con HTTP sin cifrar, como este.
alerts-iphone = En un iPhone o iPad, Sevens debe estar en la pantalla de inicio para recibir avisos: toca Compartir y luego «Añadir a pantalla de inicio» (o «Agregar a Inicio»). Allí tendrás que entrar de nuevo, así que ten a mano tu contraseña o un código de recuperación.
alerts-unsupported = Este navegador no puede mostrar avisos.
alerts-blocked = Los avisos de este sitio están bloqueados. Puedes permitirlos en los ajustes del navegador para este sitio.
alerts-not-allowed = Los avisos seguirán desactivados hasta que los permitas.
alerts-no-service = Este navegador no pudo conectar con su servicio de notificaciones.
alerts-switch = Avisos en este dispositivo
alerts-way-back = Asegúrate de poder volver
alerts-close = Cerrar
alerts-close-offer = Cerrar: { $title }
alerts-chat-too = También puedes { $link }: ntfy, Slack o Discord.
alerts-chat-only = Puedes { $link }: ntfy, Slack o Discord.
alerts-chat-link = recibirlos en un chat
alerts-email-me = Avisarme por correo
alerts-other-ways = Ver otras formas de aviso
alerts-use-email = Usar mi dirección de correo
alerts-test = Enviar una prueba
alerts-test-sending = Enviando una prueba…
alerts-test-waiting = La prueba sigue pendiente de envío.
alerts-test-accepted = Se aceptó la prueba. Debería llegar enseguida.
alerts-test-failed = La prueba falló porque no se pudo conectar con la dirección.
alerts-test-refused = Se rechazó la prueba, con el estado { $status }. Revisa la dirección.
app-question = ¿Permites que «{ $app }» actúe en tu nombre?
app-intro = Esta app es de @{ $username }. Podrá:
app-intro-built-in = Esta app es parte de este servidor. Podrá:
app-may-read = Ver tus partidas, también las privadas, con tus cartas y tus fichas
app-may-play = Abrir partidas y torneos, unirse a ellos o dejarlos, y jugar tus cartas
app-may-stake = Apostar tus fichas y recargarlas
app-may-notify = Hacer que los avisos de tus partidas se envíen a las direcciones que elija
app-limits = No verá tu contraseña. El permiso dura un año, y puedes revocarlo antes en Cuenta.
app-as-guest = Seguir como visitante
app-switch = Usar otra cuenta
app-allow = Permitir
app-you-guest = Eres { $name }, visitante.
app-you-user = Eres { $name } (@{ $username }).
app-made-by = creada por @{ $username }
app-built-in = parte de este servidor
app-until = hasta el { $date }
app-none = Ninguna app puede actuar en tu nombre.
app-by-code = Conectar una app con su código
app-revoke = Revocar
app-revoke-named = Revocar el permiso de { $app }
app-revoke-warning = { $app } ya no verá tus partidas ni actuará en tu nombre.
app-unknown = El enlace que te trajo aquí no corresponde a ninguna app de este servidor.
app-bad-address = La app pidió enviarte a algo que no es una dirección.
app-allow-title = ¿Dar permiso a { $app }?
app-sent-to = Después irás a { $place }.
app-check-code = Permítelo solo si se lo pediste tú a la app y esta muestra { $code }.
app-connect = Conectar una app
app-who = Primero, ¿quién eres?
app-code = El código que muestra la app
app-code-wrong = Ese código es incorrecto, ya se usó o tiene más de 10 minutos. Pide otro a la app.
app-connected = Conectada
app-not-connected = No conectada
app-go-back = Puedes cerrar esta página y volver a la app.

## Finding games, history and help

## The front page

home-title = Sietes
home-pitch = Forma las filas desde los sietes, frena a los demás y quédate sin cartas antes que nadie.
home-play = Jugar contra bots
home-terms = Sin registro. Una ronda privada y no puntuable contra tres bots.
home-game = Se juega a { $game }.
home-resume = Sigue jugando
home-leagues = Tus ligas
home-new = Nueva mesa
home-new-text = Elige un juego y envía el enlace a tus amigos.
home-weekly = Partida semanal
home-weekly-text = Elige día y hora, y se organiza sola.
home-lobby = Buscar partida
home-lobby-text = Juega una partida rápida, únete a una mesa o mira jugar.
home-tournaments = Torneos
home-tournaments-text = Organiza uno de una tarde o de una temporada, o inscríbete en otro.
home-help = Cómo se juega
home-help-text = Se aprende en un minuto.
home-footer = Las fichas no son dinero real. Si programas, puedes crear tus propios bots y apps con { $api }.
home-api = la API

## Settings that several forms share. A menu's options must fit a phone: about 14 letters.

setting-help = Cómo se juega
setting-game = Juego
setting-aces = Ases
setting-ace-high = Altos
setting-ace-low = Bajos
setting-opening = Quién abre
setting-dealers-left = Tras el que da
setting-scoring = Puntuación
setting-pot = Bote
setting-cards = Cartas en mano
setting-pips = Valor en mano
setting-places = Puestos
setting-passing = Pases
setting-when-stuck = Si nada encaja
setting-passes = { $passes }, luego fuera
setting-discard = Se descarta
setting-pass-count = Pases por ronda
setting-wrap = Filas con vuelta
setting-wrap-none = No
setting-wrap-link = Enlace
setting-wrap-tunnel = Túnel
setting-wrap-hint =
    { $wrap ->
        [link] Al completarse un lado de la fila, el otro crece por ambos extremos.
        [tunnel] Al completarse un lado de la fila, el otro solo crece desde el extremo más alejado del siete.
       *[none] Cada fila solo crece desde su siete hacia fuera.
    }
setting-wrap-ace = Solo con ases bajos.
setting-players = Jugadores
setting-easy = Fácil
setting-normal = Normal
setting-expert = Experto
setting-private = Mis invitados
setting-public = Cualquiera
setting-turn = Tiempo por turno
setting-too-few-chips = No se apuestan fichas, porque tienes muy pocas disponibles.
setting-no-stake = No se apuestan fichas.
setting-stake =
    { $stake ->
        [one] Se juega a { $stake } ficha por punto (no es dinero real), así que puedes perder { $most } fichas como máximo.
       *[other] Se juega a { $stake } fichas por punto (no es dinero real), así que puedes perder { $most } fichas como máximo.
    }

## The form for a new table

new-title = Nueva mesa
new-submit = Abrir la mesa
new-bots = De ellos, bots
new-skill = Dificultad
new-more = Más ajustes
new-who = Quién juega
new-name = Nombre de la mesa
new-optional = Opcional
new-part = Tu papel
new-plays = Yo juego
new-hosts = Solo organizo
new-fill = Completar con bots
new-never = Nunca
new-after = Tras { $time }
new-fill-hint = Si solo organizas y para entonces nadie se ha sentado, la mesa se cierra.
new-visibility = Quién puede unirse y mirar
new-private-hint = La mesa es privada, así que no es puntuable.
new-public-hint = La mesa aparece en la sala y cuenta en las estadísticas que ven los demás.
new-rated = Puntuable
new-if-possible = Si se puede
new-yes = Sí
new-no = No
new-rated-hint = Puede ser puntuable si cualquiera puede mirar y todos están registrados.
new-invite = Invitar por usuario
new-invite-example = carmen, david
new-invite-hint = Cada persona tiene su usuario en su página Cuenta. También tendrás un enlace para enviar.
new-too-many =
    { $seats ->
        [one] Esta mesa tiene { $seats } asiento libre, así que invita a menos personas.
       *[other] Esta mesa tiene { $seats } asientos libres, así que invita a menos personas.
    }
new-no-such-user = No existe el usuario { $name }.
new-own-name = La mesa es tuya, así que no pongas tu propio usuario.
new-rules = Reglas de la casa
new-length = Duración y apuesta
new-rounds = Rondas
new-target = Meta de puntos
new-bad-target = Usa un número entero de puntos, de 1 a { $most }, o déjalo en blanco.
new-target-example = Supón que escribes 100.
new-target-down = En este juego los totales solo bajan. La partida termina cuando alguien baja a { $total }, y gana el total más alto.
new-target-up = La partida termina cuando alguien llega a { $total }, y gana el total más alto.
new-time-off = Admitir días libres
new-if-long = Turnos largos
new-time-off-hint = El reloj del turno se detiene mientras su jugador está ausente. Un turno largo es de { $time } o más.
new-stake = Fichas por punto
new-affordable = Te alcanza para un máximo de { $most } por punto.
new-highest = Hasta { $most }.
new-pot-only = Solo se apuestan fichas si hay bote.
new-own-rules = Elegiste tus propias reglas.
new-terms =
    Una partida { $visibility ->
        [public] pública
       *[private] privada
    } de { $rounds ->
        [one] { $rounds } ronda.
       *[other] { $rounds } rondas.
    }
new-terms-target =
    Una partida { $visibility ->
        [public] pública
       *[private] privada
    } de hasta { $rounds ->
        [one] { $rounds } ronda.
       *[other] { $rounds } rondas.
    }

## The lobby, and invite links

lobby-title = Sala
lobby-new = Nueva mesa
lobby-tournaments = Torneos
lobby-match-title = Siéntate con quien esté por aquí
lobby-match = Partida rápida
lobby-stake = Apuesta
lobby-one-chip = 1 ficha/punto
lobby-no-chips = Sin fichas
lobby-terms = Una ronda, que cualquiera puede mirar.
lobby-fill = Los bots ocupan los asientos que sigan libres tras { $time }.
lobby-seated = Ya tienes asiento en una partida rápida que espera jugadores.
lobby-back = Volver a mi mesa
lobby-open = Mesas abiertas
lobby-open-none = No hay nadie esperando. Una partida rápida abre una mesa para quien llegue después.
lobby-watch = Mira una partida
lobby-watch-none = No hay partidas públicas en juego.
lobby-finished = Recién terminadas
lobby-finished-none = Aún no ha terminado ninguna partida pública.
join-dead = Este enlace de invitación ya no funciona
join-dead-text = La partida ya empezó o la mesa se cerró.
join-new = Abrir otra mesa
join-sign-in = Entra, si ya tienes asiento

## Lists of games

games-invited = Tienes una invitación
games-waiting =
    { $count ->
        [one] Falta { $count } jugador
       *[other] Faltan { $count } jugadores
    }
games-your-turn = Te toca
games-changed = Novedad
games-time-left = plazo: { $time }
games-take-over = Retomar
news-title = Mientras no estabas
news-dismiss = Entendido
games-title = Mis partidas
games-new = Nueva mesa
games-current = En curso
games-current-none = No tienes partidas en curso.
games-loading = Cargando…
games-tournaments = Torneos
games-hosting = Las que organizas
games-ended = Terminadas
games-ended-label = Partidas terminadas
games-ended-none = Las partidas terminadas se guardan aquí, para verlas jugada a jugada.
games-no-match = Ninguna de tus partidas terminadas coincide.
games-signed-out = { $link } para ver las partidas de tu cuenta.
games-sign-in = Entra
filter-title = Filtrar
filter-show = Mostrar
filter-any = Todo
filter-seats = Asientos
filter-game = Juego
filter-standard = Sietes
filter-scoring = Puntuación
filter-pot = Bote
filter-cards = Cartas
filter-pips = Valor
filter-places = Puestos
filter-rated = Puntuable
filter-yes = Sí
filter-no = No
filter-from = Desde
filter-to = Hasta
filter-download = Descargar hoja de cálculo
filter-clear = Ver todas mis partidas
filter-with = Contra
filter-anyone = Cualquiera
filter-opponents = Tus rivales

## How to play

help-title = Cómo se juega
help-source = Estas son las reglas de { $game }.
help-deal-left = Se reparte toda la baraja. Empieza quien está a la izquierda del que reparte, con cualquier siete.
help-deal = Se reparte toda la baraja. Quien tiene el { $card } lo juega.
help-turn = En tu turno, pon una carta: un siete, o la que sigue en cualquier extremo de una fila.
help-row =
    { $ace ->
        [low] Cada fila va del as al rey.
       *[high] Cada fila va del dos al as.
    }
help-must-play = Si puedes jugar, tienes que hacerlo. Si no puedes, pasas.
help-first-wins = Gana la ronda quien se queda primero sin cartas.
help-play-on = Quien se queda sin cartas ocupa el mejor puesto libre, y los demás siguen jugando.
help-narabe-deal-left = Se reparte toda la baraja y todos ponen sus sietes. Empieza quien está a la izquierda del que reparte.
help-narabe-deal = Se reparte toda la baraja y todos ponen sus sietes. Empieza quien tenía el { $card }.
help-narabe-turn = En tu turno, pon la carta que sigue a uno u otro lado de un siete.
help-narabe-pass = También puedes pasar aunque tengas jugada, pero solo tres veces por ronda.
help-narabe-bust = Si necesitas un cuarto pase, quedas fuera: ocupas el peor puesto libre y tus cartas van a la mesa. Una fila no puede crecer más allá de un hueco hasta que se llene.
help-narabe-passes =
    { $passes ->
        [one] También puedes pasar aunque tengas jugada, pero solo una vez por ronda.
       *[other] También puedes pasar aunque tengas jugada, pero solo { $passes } veces por ronda.
    }
help-narabe-no-passes = Si necesitas un pase y no te queda ninguno, quedas fuera: ocupas el peor puesto libre y tus cartas van a la mesa. Una fila no puede crecer más allá de un hueco hasta que se llene.
help-wrap = Cuando una fila está completa del siete al rey, se puede jugar su as, luego el dos, y así hacia dentro. Cuando está completa hasta el as, ocurre lo mismo con su rey.
help-wrap-end =
    { $wrap ->
        [tunnel] Esto es un túnel: el extremo junto al siete se cierra entonces, así que ese lado solo crece desde el extremo más alejado.
       *[link] El extremo junto al siete sigue abierto, así que ese lado crece por ambos extremos.
    }
help-pai-qi-discard = Si puedes jugar, tienes que hacerlo. Si no puedes, descartas boca abajo la carta que quieras de tu mano. Nadie pasa.
help-pai-qi-dead = Un descarte nunca vuelve, así que su fila queda cortada ahí. Los demás no saben qué carta era hasta que termina la ronda.
help-pai-qi-end = La ronda sigue hasta que nadie tiene cartas. La gana quien pierde menos puntos, y quienes empatan comparten puesto.
help-pai-qi-pips = Cada cual pierde el valor de sus descartes: la jota vale 11; la reina, 12; el rey, 13, y el as, { $ace }.
help-pai-qi-cards = Cada cual pierde 1 punto por cada uno de sus descartes.
help-figure = Los recuadros punteados son las cartas que se pueden jugar ahora.
help-scoring = Puntuación
help-score-pot = Cada jugador pone 1 punto en el bote, y 1 más cada vez que pasa. Quien gana se lleva el bote y 1 punto por cada carta que quede en otra mano.
help-score-places = Ganas 1 punto por cada jugador que quede detrás de ti, y pierdes 1 por cada uno que quede delante.
help-score-cards = Los demás pierden 1 punto por cada carta que les quede en la mano.
help-score-pips = Los demás pierden el valor de las cartas que les queden en la mano: la jota vale 11; la reina, 12; el rey, 13, y el as, { $ace }.
help-house-rules = Con reglas de la casa, una mesa puede puntuar por cartas, por valor o por puestos, o jugar al Shichi Narabe.
help-highest = Gana la partida el total más alto.
help-stake =
    { $stake ->
        [one] Cada punto vale { $stake } ficha.
       *[other] Cada punto vale { $stake } fichas.
    }
help-end =
    { $rounds ->
        [one] Gana la partida el total más alto tras { $rounds } ronda.
       *[other] Gana la partida el total más alto tras { $rounds } rondas.
    }
help-end-target =
    { $rounds ->
        [one] La partida termina cuando un total llega a { $total } o, si no, tras { $rounds } ronda. Gana el total más alto.
       *[other] La partida termina cuando un total llega a { $total } o, si no, tras { $rounds } rondas. Gana el total más alto.
    }
help-tactics = El secreto
help-tactics-text = Abre las filas que llevan a tus cartas más alejadas, y guárdate los seises, sietes y ochos que necesitan los demás.
help-narabe-tactics = Usa tus pases para guardarte los seises y ochos que necesitan los demás, pero reserva los suficientes para cuando nada encaje.
help-pai-qi-tactics = Descarta cartas que te cuesten poco, sobre todo las que corten una fila donde a los demás aún les quedan cartas y a ti no.
help-time = Tómate tu tiempo
help-turn-length = Un turno puede durar { $time }.
help-turn-days = Un turno puede durar días.
help-timeout = Si se acaba el tiempo, un bot juega por ti, y si ocurre dos veces seguidas, se activa el piloto automático. Programa tus próximas cartas y nadie tendrá que esperar.
help-keyboard = Con teclado
help-keyboard-text = El tabulador y las flechas recorren las cartas que encajan, y Enter juega la elegida.
help-games = Los juegos
help-local-rules = Una mesa de Shichi Narabe puede permitir de uno a cinco pases, y que las filas den la vuelta con un enlace o un túnel.
help-back = Volver

## A player's page

player-unknown = No hay ningún jugador llamado { $name }.
player-since =
    { $guest ->
        [true] visitante desde { $month }
       *[false] juega desde { $month }
    }
player-owner = un bot de { $owner }
player-away = ausente hasta el { $time }
player-rating = Nivel
player-early-rating = Nivel provisional
player-rank = Puesto
player-rated = Partidas puntuables
player-all = Todas las partidas
player-public = Partidas públicas
player-wins = Victorias
player-rounds = Rondas jugadas
player-score = Marcador total
player-not-yet = Aún no
player-plot = Nivel, de { $first } a { $last }
player-versus = Cara a cara
player-record =
    { $games ->
        [one] De { $games } partida, quedaste por delante en { $ahead }, empataste en { $level } y quedaste por detrás en { $behind }.
       *[other] De { $games } partidas, quedaste por delante en { $ahead }, empataste en { $level } y quedaste por detrás en { $behind }.
    }
player-see-games = Ver esas partidas
player-own-totals = Tus totales incluyen todas tus partidas terminadas. Los demás solo ven los de las públicas.
player-totals = Los totales solo incluyen partidas públicas terminadas.
player-see-rule = { $link } explica qué partidas cuentan para el nivel.
player-leaderboard = El ranking
player-no-games = Aún no hay partidas públicas.

## The leaderboard

ranks-title = Ranking
ranks-bots-title = Ranking de bots
ranks-see-people = Ver personas
ranks-see-bots = Ver bots
ranks-player = Jugador
ranks-rating = Nivel
ranks-rated = Partidas punt.
ranks-rank = Puesto
ranks-you = { $name } (tú)
ranks-owner = de { $owner }
ranks-won =
    { $games ->
        [one] ganó { $wins } de { $games } partida pública
       *[other] ganó { $wins } de { $games } partidas públicas
    }
ranks-new = nuevo
ranks-no-rating = Aún no tienes nivel.
ranks-own = Estás en el puesto { $rank }, con un nivel de { $rating }.
ranks-unranked = Con un nivel de { $rating }, aún no te alcanza para tener puesto.
ranks-rule = Una partida es puntuable si cualquiera puede mirarla y todos en la mesa están registrados: sin bots, sin visitantes y sin reparto prefijado.
ranks-bots-rule = Aquí una partida es puntuable si cualquiera puede mirarla, el reparto no está prefijado y, o bien en cada asiento hay una cuenta de bot de un dueño distinto, o bien una sola cuenta de bot juega cuatro rondas de Fan Tan contra tres bots del servidor, con cinco minutos por turno como máximo.
ranks-method = Todos empiezan cerca de 1500 y suben al quedar por delante de otros. Los jugadores nuevos aparecen al final hasta que juegan 10 partidas puntuables y se enfrentan a 10 rivales distintos.
ranks-bots-method = Una cuenta de bot empieza cerca de 1500 y sube al quedar por delante de otros. Aparece al final hasta que juega 10 partidas puntuables contra los bots del servidor, o hasta que juega 10 partidas puntuables y se enfrenta a 10 cuentas de bot distintas.
ranks-marks = Los bots del servidor son referencias fijas con las que medirse: su nivel nunca cambia y no ocupan ningún puesto.
ranks-mark = bot del servidor
ranks-nobody = Nadie tiene nivel todavía
ranks-find = Buscar partida
ranks-sign-up = Regístrate para tener nivel
ranks-make-bot = Crear una cuenta de bot

## The ledger of chips

ledger-title = Tus fichas
ledger-balance = Saldo
ledger-held = Apartadas para partidas
ledger-free = Disponibles
ledger-top-up = Recargar hasta { $chips }
ledger-wait = Podrás recargar de nuevo a partir del { $time }.
ledger-plot-title = Saldo tras cada ronda
ledger-list = Ganado y perdido
ledger-list-label = Fichas ganadas y perdidas
ledger-what = Qué pasó
ledger-chips = Fichas
ledger-grant = Fichas iniciales
ledger-topped-up = Recarga
ledger-ante = Entrada al bote
ledger-passes = Pago por pasar
ledger-cards-left = Pago por cartas en mano
ledger-pot = Bote ganado
ledger-cards-won = Cobro por cartas en otras manos
ledger-other = Otro
ledger-round = { $game }, ronda { $round }
ledger-plot =
    { $last ->
        [one] Saldo, de { $first } a { $last } ficha
       *[other] Saldo, de { $first } a { $last } fichas
    }

## The replay

replay-title = Repetición: { $game }
replay-cancelled = Esta partida se canceló, así que no hay repetición.
replay-too-soon = Aún no ha terminado ninguna ronda. Podrás ver aquí cada una cuando termine.
replay-leave = Volver a la mesa
replay-hands = Manos
replay-passes =
    { $count ->
        [one] { $count } pase
       *[other] { $count } pases
    }
replay-bust = Queda fuera: no encajaba ninguna carta y no quedaban pases. Toda la mano va a la mesa, y termina en el puesto { $place }.
replay-dealt =
    { $who ->
        [you] Repartiste
       *[other] { $name } repartió
    }
replay-dealt-sevens =
    { $who ->
        [you] Repartiste y se pusieron los sietes
       *[other] { $name } repartió y se pusieron los sietes
    }
replay-slider = Jugada
replay-rounds = Ronda
replay-round = Ronda { $round }
replay-back = Atrás
replay-next = Seguir
replay-move = Jugada { $move } de { $moves }
replay-round-move = Ronda { $round }, jugada { $move } de { $moves }

## The replay's analysis. A choice is costly if another move would clearly have scored more.

review-title = Qué pudo salir mejor
review-whose = Decisiones de
review-everyone = Todos
review-sign-in = Entrar
review-as-guest = Seguir como visitante
review-list = Errores
review-next = Otro error
review-costliest = El peor
review-worst-all = El peor de todos
review-worst-own = Mi peor error
review-worst-their = Su peor error
review-found =
    { $who ->
        [all] Es el error más caro
        [you] Es tu error más caro
       *[other] Es el error más caro de { $name }
    } { $finished ->
        [true] en toda la partida.
       *[false] en las rondas terminadas.
    }
review-none =
    { $finished ->
        [true] En toda la partida,
       *[false] En las rondas terminadas,
    } { $who ->
        [all] ninguna decisión costó puntos claramente.
        [you] ninguna decisión que tomaste tú costó puntos claramente.
       *[other] ninguna decisión de { $name } costó puntos claramente.
    }
review-searching = Revisando la ronda { $round }…
review-move = Jugada { $move }
review-loading = Analizando cada decisión…
review-busy = El servidor está ocupado. El análisis aparecerá cuando esté listo.
review-signed-out = Para ver qué decisiones costaron puntos, entra o sigue como visitante.
review-refused = No hay análisis.
review-no-choices = Nunca hubo más de una carta para jugar.
review-summary =
    De { $choices ->
        [one] { $choices } decisión,
       *[other] { $choices } decisiones,
    } { $costly ->
        [0] ninguna costó puntos claramente.
        [one] { $costly } costó puntos claramente.
       *[other] { $costly } costaron puntos claramente.
    }
review-better =
    { $pass ->
        [true] Era mejor pasar, por { $margin } más o menos.
       *[false] Era mejor jugar { $card }, por { $margin } más o menos.
    }
review-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
review-bit-better =
    { $pass ->
        [true] Era un poco mejor pasar.
       *[false] Era un poco mejor jugar { $card }.
    }
review-better-discard = Era mejor descartar { $card }, por { $margin } más o menos.
review-bit-better-discard = Era un poco mejor descartar { $card }.
review-costly = Error:
review-fine =
    { $pass ->
        [true] Había { $count } jugadas posibles, y ninguna era claramente mejor.
       *[false] Había { $count } cartas posibles, y ninguna era claramente mejor.
    }
review-figures = Ver las cifras
review-method = El bot experto juega el resto de la ronda muchas veces desde cada opción, sabiendo solo lo que sabía ese jugador.
review-options = Las opciones en la jugada { $move }
review-at-move = En la jugada { $move }
review-average = Promedio de puntos
review-error = Margen
review-chosen = { $move } (se eligió)
review-plot = Marcador esperado en cada decisión
review-plot-label =
    { $costly ->
        [one] Marcador esperado a lo largo de { $moves } jugadas, con { $costly } error
       *[other] Marcador esperado a lo largo de { $moves } jugadas, con { $costly } errores
    }
review-deal = Reparto
review-legend = Error: caída frente a la mejor jugada

## The check of a deal

fair-title = El reparto
fair-preset = El anfitrión eligió estas cartas, así que no se barajó y no hay nada que verificar.
fair-offer = Tu navegador puede volver a barajar del mismo modo, para comprobar que nadie eligió las cartas.
fair-verify = Verificar este reparto
fair-right = Reparto verificado.
fair-right-text = El servidor fijó de antemano cómo barajar, y estas son las cartas que salen.
fair-wrong = El reparto no coincide.
fair-wrong-text = No es el que el servidor había prometido.
fair-unsure = El reparto no se puede comprobar del todo.
fair-unsure-text = Lo que se pudo comprobar es correcto.
fair-details = Qué se comprobó
fair-false = Falso: { $claim }
fair-seed = Semilla
fair-commitment = Huella
fair-tournament = Huella del torneo
fair-entropy =
    { $count ->
        [one] { $count } jugador aportó su propio azar.
       *[other] { $count } jugadores aportaron su propio azar.
    }

## Tournaments and leagues

league-season = Temporada { $season }
league-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
cup-entrants =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
cup-still-in =
    { $count ->
        [one] sigue { $count }
       *[other] siguen { $count }
    }
cup-stayed =
    { $count ->
        [one] { $count } llegó al final
       *[other] { $count } llegaron al final
    }
league-length =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } de { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
cup-length =
    { $count ->
        [one] { $count } fase
       *[other] { $count } fases
    } de { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
cup-table-size = mesas de { $count }
cup-turn-time = { $duration } por turno
cup-house-rules = reglas de la casa
cup-for-bots = para cuentas de bot
cup-private = acceso privado
cup-run-by = organiza { $name }
league-in-play = Se está jugando la partida { $stage } de { $stages }
league-game-over = Terminó la partida { $stage } de { $stages }
league-starts = La partida { $stage } de { $stages } empieza el { $time }
cup-called-off = Se canceló
cup-won-by =
    { $count ->
        [one] Ganó { $winners }
       *[other] Ganaron { $winners }
    }
cup-others = { $count } más
cup-no-winner = Terminó sin ganador
cup-starts = Empieza el { $time }
cup-waiting = Falta que el organizador lo inicie
cup-in-play =
    { $count ->
        [one] Fase { $stage } de { $stages } · { $count } mesa en juego
       *[other] Fase { $stage } de { $stages } · { $count } mesas en juego
    }
cup-stage-over = Terminó la fase { $stage } de { $stages }
cup-stage-held = Terminó la fase { $stage } de { $stages } · el organizador inicia la siguiente
cup-end-organiser = El organizador le puso fin antes de tiempo.
cup-end-gone = No pudo seguir porque su organizador ya no está.
cup-end-few = No pudo seguir con menos de dos participantes.
cup-end-expired = Pasaron 60 días sin que el organizador iniciara una fase.
cup-end-early = Terminó antes de tiempo.
cup-cancelled = El organizador lo canceló antes de la primera fase.
league-cancelled = El organizador la canceló antes de la primera partida.
cup-removed = Te expulsaron de este torneo.
league-removed = Te expulsaron de esta liga.
cup-withdrawn = Se te dio de baja de este torneo.
cup-absent = Se te dio de baja de este torneo por faltar a una partida entera.
league-absent = Se te dio de baja de esta liga por faltar a tres partidas seguidas.
entry-barred = No puedes volver a inscribirte.
league-return = Únete de nuevo para jugar desde la próxima partida, sin perder tus puntos.
cup-return = Inscríbete de nuevo para jugar desde la fase { $stage }, sin perder tus puntos.
entry-return-full = Ahora no hay lugar, pero podrás volver a inscribirte si queda uno libre.
league-return-late = Ya empezó la última partida, así que podrás volver a unirte la próxima temporada.
cup-return-late = Ya empezó la última fase, así que es tarde para volver a inscribirte.
cup-left = Dejaste este torneo.
cup-not-entered = Ya no participas en este torneo.
cup-missing-title = No se puede mostrar ese torneo
cup-missing = Ese torneo no existe, o es privado y no estás en él.
cup-missing-yours = Si es tuyo, entra en tu cuenta en este dispositivo.
cup-sign-in = Entrar
cup-hidden = Es privado, así que solo sus participantes pueden ver cómo va.
cup-enter-again = Volver a inscribirme
cup-see-others = Otros torneos
entry-dead-title = Este enlace de invitación ya no funciona
entry-dead = El torneo va por su última fase o ya terminó.
entry-dead-weekly = Si es una partida semanal, este mismo enlace volverá a funcionar cuando empiece la próxima temporada.
entry-sign-in = Entra, si ya participas
cup-how-to-play = Cómo se juega
cup-enter = Inscribirme en el torneo
league-join = Unirme a la liga
league-join-again = Volver a unirme
cup-leave = Dejar el torneo
league-leave = Dejar la liga
entry-leave-warning = No tendrás asiento en más partidas.
entry-leave-game = Tu partida actual sigue hasta que la dejes también.
entry-invited = Te invitan a jugar.
entry-decline = Rechazar
entry-declined = Rechazaste la invitación.
entry-entered = Ya te inscribiste. Esta página te llevará a tu mesa cuando empiece la próxima fase.
entry-no-more = No habrá más fases, así que no te quedan partidas.
league-closed = Ya empezó la última partida, así que podrás unirte la próxima temporada.
cup-closed = Ya empezó la última fase, así que la inscripción está cerrada.
entry-bots-only = Este torneo es para cuentas de bot, que se inscriben por la API.
entry-full = El torneo está completo.
entry-forced = Para que la partida avance, los turnos en los que no tienes elección se juegan solos.
entry-may-sit-out = Si alguna vez no puedes jugar, puedes descansar esa partida.
entry-late = Si te inscribes, jugarás desde la fase { $stage }.
entry-go-to-table = Ir a mi mesa
cup-list-title = Torneos
cup-list-yours = Los tuyos
cup-list-open = Abiertos a todos
cup-list-finished = Terminados
cup-list-empty = No hay torneos públicos en marcha.
weekly-link = Crear partida semanal
cup-new = Nuevo torneo
cup-invitations = Invitaciones
cup-list-out = Torneos en los que ya no estás
entry-invites-you = { $name } te invita a jugar.
entry-join = Unirme
entry-join-named = Unirme a { $name }
entry-decline-named = Rechazar { $name }
cup-link-title = Invita a más gente
cup-link-note = Cualquiera que tenga el enlace puede participar, sin registrarse.
organise-title = Organizas tú
cup-tables = Mesas
league-games = Partidas
cup-which = Qué mesas
league-which = Qué partida
cup-unfinished = Aún en juego
cup-no-tables = No hay mesas en juego.
cup-stage = Fase { $number }
league-game = Partida { $number }
cup-table = Mesa { $number }
cup-round = Ronda { $round } de { $rounds }
cup-waited = { $duration } de espera
cup-missed =
    { $count ->
        [one] lleva { $count } turno sin jugar
       *[other] lleva { $count } turnos sin jugar
    }
standings-title = Clasificación
standings-this-season = Esta temporada
standings-all-seasons = Histórica
standings-big = Ver en pantalla grande
standings-download = Descargar hoja de cálculo
standings-how = Cómo se ganan puntos
standings-how-points = En cada partida ganas 2 puntos por cada jugador al que superas, y 1 por cada empate.
standings-how-score = Tu marcador es lo que sumaste dentro de las partidas. Sirve para desempatar.
standings-how-missed = Si dejas una partida o faltas a toda ella, no te da puntos ni puede subir tu marcador.
standings-all-title = Clasificación de todas las temporadas
standings-empty = Aún no se ha inscrito nadie.
standings-player = Jugador
standings-points = Puntos
standings-per-game = Por partida
standings-score = Marcador
standings-rank = Puesto { $rank }
standings-you = tú
standings-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
standings-no-games = sin partidas
standings-own-score = marcador{ "\u00A0" }{ $score }
standings-removed = expulsión
standings-withdrawn = de baja
standings-pts =
    { $count ->
        [one] pto.
       *[other] pts.
    }
standings-big-label = Clasificación: puesto, jugador, puntos y marcador
standings-see-all = Clasificación completa
standings-back = Volver al torneo
league-past-winners = Ganadores anteriores
league-earlier = Ver temporadas anteriores
league-earlier-hidden = Las temporadas anteriores solo las ven quienes se han unido.
league-over = Esta temporada ya terminó
league-go-to-season = Ir a la temporada { $season }
league-no-next = La próxima temporada aún no se ha iniciado.
cup-play-again = Jugarlo otra vez
league-succeed = El organizador ya no puede continuar. Quien inicie la próxima temporada la organizará.
league-next-note = La próxima temporada tiene la misma gente, los mismos ajustes y el mismo enlace. Los puntos empiezan de cero.
league-start-next = Iniciar la próxima temporada
league-link-title = Envía este enlace
league-link-note = Cualquiera que tenga el enlace puede unirse, sin registrarse. Es el mismo todas las temporadas.
league-next-game = Próxima partida
league-you-away = Tienes días libres hasta el { $time }, así que descansas en esta partida.
league-you-out = Descansas en esta partida y vuelves en la siguiente.
league-you-in = Contamos contigo. Esta página te llevará a tu mesa cuando empiece la partida.
league-sit-out = No podré jugar
league-count-in = Sí jugaré
league-calendar = Añadir al calendario
league-change-away = Cambiar mis días libres
league-overrun = Si la partida actual no ha terminado para entonces, la próxima pasa a una fecha posterior.
league-playing = Juegan
league-sitting-out = Descansan
league-away-until = Ausente hasta el { $time }
league-partial = Aquí solo aparecen quienes se muestran en la clasificación.
league-needs-two = Cada partida necesita dos personas. Con menos no se juega, y la liga sigue.
organise-settings-title = Ajustes e invitaciones
organise-call-off = Cancelar para todos
cup-call-off-warning = El torneo se cancelará para todos.
cup-end = Terminar tras esta fase
cup-end-warning = La fase { $stage } será la última, y sus partidas siguen contando.
organise-too-few = Cada fase necesita 2 participantes, y tienes { $count }.
organise-waits =
    { $count ->
        [one] La próxima fase espera a { $count } mesa. Abajo se indica a quién le toca.
       *[other] La próxima fase espera a { $count } mesas. Abajo se indica a quién le toca en cada una.
    }
organise-start = Iniciar la fase { $stage }
organise-remove = Expulsar
organise-remove-named = Expulsar a { $name }
organise-remove-warning = { $name } (@{ $username }) ya no tendrá asiento, y no podrá volver a inscribirse ni ganar. Si está en una partida, un bot ocupará su lugar de inmediato, y esa partida no le dará puntos.
league-start = Iniciar una partida ahora
league-start-warning = Todos los que juegan se sientan de inmediato, y la partida cuenta para la temporada.
league-start-replaces = Si falta menos de una hora para la próxima partida, esta la reemplaza. Si no, aquella se juega igual.
league-call-off-warning = La temporada se cancelará para todos.
league-end = Terminar la temporada
league-end-warning = La partida { $stage } será la última de la temporada. Después podrás iniciar otra temporada.
organise-not-yours = Solo el organizador puede cambiar los ajustes.
organise-ended = Ya terminó, así que no se pueden cambiar sus ajustes.
organise-back = Volver a { $name }
organise-invite = Invitar
organise-invite-label = Invitar por usuario
organise-invite-hint = Cada persona tiene su usuario en su página Cuenta. Los demás pueden usar el enlace.
organise-one-name = Escribe un solo usuario cada vez.
organise-no-user = No existe el usuario { $username }.
organise-unanswered = Esperando respuesta
organise-withdraw = Anular
organise-withdraw-named = Anular la invitación a { $name }
organise-heir-title = Que organice otra persona
organise-hand-over = Ceder el mando
organise-heir = Nuevo organizador
organise-heir-note = Esa persona se hará cargo de los ajustes e iniciará la próxima temporada.
organise-no-heir = Podrás ceder el mando cuando se una alguien más.
organise-heir-warning = { $name } pasará a organizar, y solo esa persona podrá devolverte el mando.
organise-handed-over = Ahora organiza { $name }.
cup-new-advice = Para una tarde, pon turnos de un minuto. Para una temporada, de días.
cup-open = Abrir el torneo
cup-name = Nombre del torneo
cup-stages = Fases
cup-stages-hint = Todos juegan una partida en cada una.
cup-advance = Las demás fases empiezan
cup-advance-auto = De inmediato
cup-advance-manual = Cuando yo diga
cup-visibility = Quién puede inscribirse y mirar
cup-more = Más ajustes
cup-seats = Asientos por mesa
cup-rounds = Rondas por partida
cup-rounds-usual = Una por asiento
cup-pairing = Cómo formar las mesas
cup-pairing-swiss = Según puestos
cup-pairing-mix = Caras nuevas
cup-pool = Quién juega
cup-pool-people = Personas
cup-pool-bots = Cuentas de bot
cup-first-stage = Inicio de la primera fase
cup-first-stage-hint = Déjalo en blanco para iniciarla tú.
cup-spare = Asientos sobrantes
cup-spare-bots = Para bots
cup-spare-empty = Quedan vacíos
cup-spare-hint = Una mesa siempre tiene al menos tres jugadores, con bots si hace falta.
cup-time-off = Admitir días libres
cup-time-off-no = No
cup-time-off-yes = Sí
cup-time-off-hint = Una partida que espera a alguien retrasa la próxima fase para todos.
league-time-off-hint = Una partida que espera a alguien puede aplazar la próxima para todos.
cup-invite-example = carmen, david
cup-invite-hint = Cada persona tiene su usuario en su página Cuenta. También tendrás un enlace para enviar.
organise-settings = Ajustes
organise-name = Nombre
league-stages = Partidas por temporada
organise-rules = Reglas de la casa
league-pace-advice = Para jugar en una tarde, elige 3 rondas y 5 minutos por turno. Para jugar durante la semana, elige 1 ronda y 8 horas, y admite días libres.
league-pace-forced = Las jugadas obligadas se hacen solas para quienes se unen cuando el turno dura una hora o más. Para quienes ya se unieron, eso sigue igual aunque cambies la duración.
organise-begun = Una partida ya empezada conserva los ajustes con los que empezó.
organise-save = Guardar los cambios
organise-saved = Cambios guardados.
weekly-title = Partida semanal
weekly-about = Elige una hora y envía un solo enlace. La partida de cada semana empezará sola.
weekly-name = Nombre de tu liga
weekly-name-example = La liga de la familia
weekly-pace = ¿Cómo se va a jugar?
weekly-evening = Juntos, en una tarde
weekly-evening-about = Se juegan tres rondas seguidas, con hasta 5 minutos por turno.
weekly-week = Durante la semana
weekly-week-about = Juegas una ronda, asomándote unas cuantas veces al día, con hasta 8 horas por turno. Cuando no tienes elección, tu jugada se hace sola, salvo en Shichi Narabe.
weekly-note = Una temporada dura 12 semanas. Solo puede unirse quien tenga tu enlace.
weekly-start = Crear la partida semanal
weekly-day = Día
weekly-days = Días
weekly-no-day = Elige al menos un día.
weekly-time = Hora
weekly-often = Frecuencia
weekly-every =
    { $count ->
        [1] Cada semana
       *[other] Cada { $count } semanas
    }
weekly-zone = Zona horaria
weekly-zone-hint = Cada persona ve la hora según su propio reloj.
weekly-region =
    { $region ->
        [Africa] África
        [America] América
        [Antarctica] Antártida
        [Arctic] Ártico
        [Asia] Asia
        [Atlantic] Atlántico
        [Australia] Australia
        [Europe] Europa
        [Indian] Océano Índico
        [Pacific] Pacífico
       *[other] { $region }
    }
