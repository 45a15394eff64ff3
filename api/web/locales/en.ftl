### Every word that a player reads, in English. docs/languages.md says how to translate it.

## The language itself

# In the list of languages, in the language's own words.
language-name = English
# Other tags that this catalogue serves, with spaces between them, or { "" }.
language-also-for = { "" }
# The game that readers of this language are offered first. Do not translate it: write { "Shichi Narabe" }, { "Pai Qi" },
# { "Badam Satti" } or { "Fan Tan" }, or { "" } to go by the browser’s country.
language-game = { "" }
# What goes between two sentences: { " " }, or { "" } in a language that writes no spaces.
language-sentence-gap = { " " }

## Notices, which are sent to a phone, a chat or a mail

list-of-two = { $first } and { $second }
list-of-three = { $first }, { $second } and { $third }
# $others is 2 or more.
list-of-many = { $first }, { $second } and { $others } others
time-weekday =
    { $day ->
        [mon] Mon
        [tue] Tue
        [wed] Wed
        [thu] Thu
        [fri] Fri
        [sat] Sat
       *[sun] Sun
    }
time-month =
    { $month ->
        [jan] Jan
        [feb] Feb
        [mar] Mar
        [apr] Apr
        [may] May
        [jun] Jun
        [jul] Jul
        [aug] Aug
        [sep] Sep
        [oct] Oct
        [nov] Nov
       *[dec] Dec
    }
# "Sun 19:00 JST". These two are the $time of the notices below.
time-this-week = { $weekday } { $clock } { $zone }
# "Sun 14 Mar 19:00 JST"
time-with-date = { $weekday } { $day } { $month } { $clock } { $zone }
# Follows a bot account's name, where there is no badge to mark it.
notice-bot-name = { $name } [bot]
notice-someone = Someone
# In a list of winners.
notice-a-bot = a bot

# The next four are the $game of the notices below, for a table that has no name.
notice-your-game = your game
notice-your-game-with = your game with { $others }
notice-the-game = the game
notice-the-game-with = the game with { $others }

# Where there is a $reader, it is "you" for a notice to one person. It is "named" in a shared chat channel, where the
# person is called by their $name.
notice-your-turn =
    { $reader ->
       *[you] Your turn in { $game }, until { $time }.
        [named] { $name }, it is your turn in { $game }, until { $time }.
    }
notice-turn-expiring =
    { $reader ->
       *[you] It is still your turn in { $game }, until { $time }.
        [named] { $name }, it is still your turn in { $game }, until { $time }.
    }
notice-timed-out =
    { $reader ->
       *[you] You ran out of time in { $game }, so a move was made for you.
        [named] { $name } ran out of time in { $game }, so a move was made for { $name }.
    }
notice-timed-out-again =
    { $reader ->
       *[you] You ran out of time again in { $game }, so autoplay has taken over.
        [named] { $name } ran out of time again in { $game }, so autoplay has taken over.
    }
# Here $game is always the table's own name.
notice-invited =
    { $reader ->
       *[you] { $host } has invited you to { $game }.
        [named] { $host } has invited { $name } to { $game }.
    }
notice-invited-unnamed =
    { $reader ->
       *[you] { $host } has invited you to a game of Sevens.
        [named] { $host } has invited { $name } to a game of Sevens.
    }
notice-game-started = The cards are dealt in { $game }.
notice-round-ended = A round has ended in { $game }.
notice-game-cancelled = The table for { $game } has closed.
notice-game-news = There is news of { $game }.
notice-you-won = You won { $game }.
notice-you-shared-win = You shared the win in { $game } with { $winners }.
# $winners is a list of names, and $count is how many there are.
notice-others-won =
    { $count ->
       *[other] { $winners } won { $game }.
    }
notice-bots-won =
    { $count ->
        [one] A bot won { $game }.
       *[other] { $count } bots shared the win in { $game }.
    }
notice-nobody-won = Nobody won { $game }.
notice-test =
    { $reader ->
       *[you] This is a test: notices from Sevens reach you here.
        [named] This is a test: notices from Sevens reach { $name } here.
    }
notice-tournament-invited =
    { $reader ->
       *[you] { $organiser } has invited you to the tournament { $tournament }.
        [named] { $organiser } has invited { $name } to the tournament { $tournament }.
    }
notice-season-invited =
    { $reader ->
       *[you] { $organiser } has a place for you in season { $season } of { $tournament }.
        [named] { $organiser } has a place for { $name } in season { $season } of { $tournament }.
    }
# $invitation is one of the two sentences above.
notice-with-next-game = { $invitation } Its next game is on { $time }.
notice-stage-soon = The next game of { $tournament } begins soon: { $time }.
notice-withdrawn =
    { $reader ->
       *[you]
            { $games ->
                [1] You were withdrawn from the tournament { $tournament } for missing a whole game.
               *[other] You were withdrawn from the tournament { $tournament } for missing { $games } games running.
            }
        [named]
            { $games ->
                [1] { $name } was withdrawn from the tournament { $tournament } for missing a whole game.
               *[other] { $name } was withdrawn from the tournament { $tournament } for missing { $games } games running.
            }
    }
# $withdrawal is the sentence above.
notice-with-way-back = { $withdrawal } Enter it again to play on.
notice-you-won-tournament = You won the tournament { $tournament }.
notice-you-shared-tournament = You shared the win in the tournament { $tournament } with { $winners }.
notice-others-won-tournament =
    { $count ->
       *[other] { $winners } won the tournament { $tournament }.
    }
notice-tournament-no-winner = The tournament { $tournament } has ended with no winner.
notice-tournament-called-off =
    { $reason ->
        [ended_by_organiser] The tournament { $tournament } was called off by its organiser.
        [organiser_left] The tournament { $tournament } was called off, because its organiser has gone.
        [too_few_entrants] The tournament { $tournament } was called off, because under two people entered.
        [expired] The tournament { $tournament } was called off, because it was never begun.
       *[other] The tournament { $tournament } was called off.
    }

## Mails

mail-subject-turns =
    { $count ->
       *[other] Your turn in { $count } games of Sevens
    }
mail-subject-news = News of your games of Sevens
mail-take-turn = Take your turn
mail-open-game = Open the game
mail-open-tournament = Open the tournament
# Follows a list that was too long to give in full.
mail-more =
    { $count ->
       *[other] And { $count } more.
    }
mail-all-games = See all your games
mail-unsubscribe = Stop these mails
mail-confirm-subject = Confirm your address for Sevens
mail-confirm-text = Someone gave this address to Sevens, the card game. If it was you, confirm it within three days.
mail-confirm-button = Confirm this address
mail-confirm-ignore = If it was not you, do nothing. An address gets no other mail until it is confirmed.
mail-sign-in-subject = Sign in to Sevens
mail-sign-in-text = Sign in as { $name } ({ $username }).
mail-sign-in-button = Sign in
mail-sign-in-warning = A link works once, for 15 minutes. Do not pass it on. If you did not ask for it, do nothing.
mail-farewell-subject = Your Sevens account no longer has this address
mail-farewell-replaced = The Sevens account { $username } now has another address, in place of this one.
mail-farewell-removed = This address has been removed from the Sevens account { $username }.
mail-farewell-advice = If you did not expect this, change your password, or tell whoever runs the server.
mail-farewell-button = Open your account

## Previews of links in a chat, and pages that the server draws

preview-game-title = A game of Sevens
preview-game = { $host } invites you to play Sevens at a table of { $players }. Take a seat, with no signup.
preview-tournament = { $organiser } invites you to a Sevens tournament. Enter with no signup.
faulty-app-title = This app's request is faulty
faulty-app-text = Nothing has been shared with it. Its author needs to know this:
faulty-app-back = Go back to the app

## The table

# In this section, $who is "you" when the sentence is about its reader, and otherwise "other". $name is a player’s name,
# and $names is a list of them. $card is a card’s name with no article, such as "7 of hearts", and $cards is a list of
# them. $time is a date and time. $left is a length of time that counts down, such as "40 seconds".

# Read by screen readers, and the $card of other messages. Any other $rank is a number from 2 to 10.
card-name =
    { $rank ->
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $rank }
    } of { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
# A noun, on a tag that stands for a move in place of a card. About 5 letters fit.
card-pass = pass
# This and the next describe a small picture of a discard to a screen reader. $card is a card’s name.
card-discarded = { $card }, discarded
card-face-down = a face-down discard
# Players who read different languages share a table, so keep each name’s sound, in your own script. About 5 letters
# fit.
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

# The games that people know by name, and a line about each.

preset-fan-tan = Fan Tan
# A game that is played for finishing places: first, second and so on.
preset-places = For places
preset-badam = Badam Satti
preset-shichi = Shichi Narabe
# Shichi Narabe with the local rule called トンネル. It is in a menu, where about 14 letters fit.
preset-tunnel = Narabe tunnel
# Taiwan’s game, 排七.
preset-pai-qi = Pai Qi
# A player is "out" once they have played all their cards.
preset-fan-tan-about = The classic. First one out takes the pot.
preset-places-about = Everyone plays on until they are out.
preset-badam-about = From India. High cards left cost the most.
preset-shichi-about = From Japan. Three passes, and no more.
preset-tunnel-about = Shichi Narabe, with rows that wrap around.
# To discard is to put a card away face down (蓋牌).
preset-pai-qi-about = From Taiwan. If you are stuck, you discard.
# Stands for a game’s name on the help page, as the link in a sentence that says whose rules these are.
preset-unnamed = the game that you are setting up

# Names of players and tables.

# An account that a program plays.
bot-account = { $name } [bot]
# One of the server’s own bots: "Bot Pip".
bot-marked = Bot { $name }
# Stands for the reader’s name: on a seat, in a table of scores, and at the start of a list of names.
seat-you = You
# The same in the middle of a list or a sentence: "Ada, Ben and you".
seat-you-listed = you
# The name of a table at which strangers were seated together.
table-quick = Quick match
table-bots = Against the bots
table-yours = Your table
table-hosted = { $name }’s table
table-bots-few = Against bots { $names }
# $first and $second are bots’ names.
table-bots-many =
    { $count ->
       *[other] Against bots { $first }, { $second }, and { $count } more
    }

# The state of a game.

# The pot is what the round’s winner takes. Chips are play money. Both labels share a line with the table’s name.
table-pot-chips =
    { $pot ->
        [one] Pot: { $pot } chip
       *[other] Pot: { $pot } chips
    }
table-pot-points =
    { $pot ->
        [one] Pot: { $pot } point
       *[other] Pot: { $pot } points
    }
table-ended =
    { $rounds ->
        [one] Ended after { $rounds } round
       *[other] Ended after { $rounds } rounds
    }
# A round is one deal. $target is true if the game ends early when someone reaches a score.
table-round =
    { $target ->
        [true] Round { $round } of up to { $rounds }
       *[false] Round { $round } of { $rounds }
    }
table-round-now =
    { $target ->
        [true] Now in round { $round } of up to { $rounds }
       *[false] Now in round { $round } of { $rounds }
    }
# A finishing place, on a narrow seat. $place is an ordinal, such as "4th". A player goes bust, and drops out, when they
# must pass and have no passes left.
seat-place =
    { $busted ->
        [true] Bust, { $place }
       *[false] { $place }
    }
# Says whose turn it is.
turn-other = { $name } to play
turn-away = { $name } is away until { $time }
# The reader has finished this round. $place is seat-place. One of the two messages above follows.
turn-out = You are out ({ $place }).
seat-score-points =
    { $who ->
        [you]
            { $score ->
                [one] Your score: { NUMBER($score, signDisplay: "exceptZero") } point
               *[other] Your score: { NUMBER($score, signDisplay: "exceptZero") } points
            }
       *[other]
            { $score ->
                [one] { $name }’s score: { NUMBER($score, signDisplay: "exceptZero") } point
               *[other] { $name }’s score: { NUMBER($score, signDisplay: "exceptZero") } points
            }
    }
seat-score-chips =
    { $who ->
        [you]
            { $score ->
                [one]
                    { $chips ->
                        [one] Your score: { NUMBER($score, signDisplay: "exceptZero") } point, { NUMBER($chips, signDisplay: "exceptZero") } chip
                       *[other] Your score: { NUMBER($score, signDisplay: "exceptZero") } point, { NUMBER($chips, signDisplay: "exceptZero") } chips
                    }
               *[other]
                    { $chips ->
                        [one] Your score: { NUMBER($score, signDisplay: "exceptZero") } points, { NUMBER($chips, signDisplay: "exceptZero") } chip
                       *[other] Your score: { NUMBER($score, signDisplay: "exceptZero") } points, { NUMBER($chips, signDisplay: "exceptZero") } chips
                    }
            }
       *[other]
            { $score ->
                [one]
                    { $chips ->
                        [one] { $name }’s score: { NUMBER($score, signDisplay: "exceptZero") } point, { NUMBER($chips, signDisplay: "exceptZero") } chip
                       *[other] { $name }’s score: { NUMBER($score, signDisplay: "exceptZero") } point, { NUMBER($chips, signDisplay: "exceptZero") } chips
                    }
               *[other]
                    { $chips ->
                        [one] { $name }’s score: { NUMBER($score, signDisplay: "exceptZero") } points, { NUMBER($chips, signDisplay: "exceptZero") } chip
                       *[other] { $name }’s score: { NUMBER($score, signDisplay: "exceptZero") } points, { NUMBER($chips, signDisplay: "exceptZero") } chips
                    }
            }
    }
# A heading.
result-round-won =
    { $who ->
        [you] You win round { $round }
       *[other] { $name } wins round { $round }
    }
# A heading, and a line in the list of moves, when several players have the best score. The arguments are as in the next
# message, and $count is 2 or more.
result-round-shared =
    { $who ->
        [among] { $names } share round { $round }
       *[other]
            { $count ->
               *[other] { $names } share round { $round }
            }
    }
# A heading. $who is "among" if the reader is one of several, and $names then begins with seat-you. $count is how many
# names there are.
result-game-won =
    { $who ->
        [you] You win the game
        [among] { $names } share the game
       *[other]
            { $count ->
                [one] { $names } wins the game
               *[other] { $names } share the game
            }
    }
result-no-winner = Everyone forfeited, so nobody wins

# A table’s settings, in a list with dots between them. A line never breaks at a space inside one, so keep each under 30
# letters.

rule-players =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
# The game is played until someone has this score.
rule-target =
    { $target ->
        [one] to { NUMBER($target, signDisplay: "exceptZero") } point
       *[other] to { NUMBER($target, signDisplay: "exceptZero") } points
    }
rule-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
rule-most-rounds =
    { $rounds ->
        [one] up to { $rounds } round
       *[other] up to { $rounds } rounds
    }
rule-stake =
    { $stake ->
        [0] no stake
        [one] { $stake } chip a point
       *[other] { $stake } chips a point
    }
# $duration is a length of time, such as "2 minutes".
rule-clock = { $duration } a turn
# Players may take days off, which stop their clocks.
rule-time-off = time off
# Whether the ace comes below the 2 or above the king.
rule-ace =
    { $ace ->
        [low] ace low
       *[high] ace high
    }
# This card is played first.
rule-card-opens = { $card } opens
# The player on the dealer’s left plays first.
rule-left-opens = dealer’s left opens
# By the number of cards left in a hand, by their face values, by the order of finishing, or by a pot that the winner
# takes.
rule-scoring =
    { $scoring ->
        [cards] scored by cards
        [pips] scored by pips
        [places] scored by places
       *[pot] scored by pot
    }
# How many passes each player has in a round of Shichi Narabe.
rule-passes =
    { $passes ->
        [one] { $passes } pass
       *[other] { $passes } passes
    }
# How a row of Shichi Narabe wraps around between the king and the ace. See help-wrap.
rule-wrap =
    { $wrap ->
        [tunnel] tunnel
       *[link] ace and king link
    }
# The game counts towards ratings.
rule-rated = rated
# The host chose the cards.
rule-preset-deal = preset deal
rule-private = private

# The list of moves.

# $by is what made the move: a queue of cards that the player chose earlier, a bot after they left, a bot when their
# time ran out, autoplay (a setting that moves for them), or the player. "For" means on behalf of.
event-played =
    { $who ->
        [you]
            { $by ->
                [queue] You played the { $card } (queued)
                [bot] A bot played the { $card } for you
                [timeout] Out of time: a bot played the { $card } for you
                [autoplay] Autoplay played the { $card } for you
               *[player] You played the { $card }
            }
       *[other]
            { $by ->
                [queue] { $name } played the { $card } (queued)
                [bot] A bot played the { $card } for { $name }
                [timeout] Out of time: a bot played the { $card } for { $name }
                [autoplay] Autoplay played the { $card } for { $name }
               *[player] { $name } played the { $card }
            }
    }
event-passed =
    { $who ->
        [you]
            { $by ->
                [queue] You passed (queued)
                [bot] A bot passed for you
                [timeout] Out of time: a bot passed for you
                [autoplay] Autoplay passed for you
               *[player] You passed
            }
       *[other]
            { $by ->
                [queue] { $name } passed (queued)
                [bot] A bot passed for { $name }
                [timeout] Out of time: a bot passed for { $name }
                [autoplay] Autoplay passed for { $name }
               *[player] { $name } passed
            }
    }
# In Pai Qi, a player who cannot play discards: they put a card away face down (蓋牌). $card is a card’s name, or a small
# picture of it.
event-discarded =
    { $who ->
        [you]
            { $by ->
                [bot] A bot discarded the { $card } for you
                [timeout] Out of time: a bot discarded the { $card } for you
                [autoplay] Autoplay discarded the { $card } for you
               *[player] You discarded the { $card }
            }
       *[other]
            { $by ->
                [bot] A bot discarded the { $card } for { $name }
                [timeout] Out of time: a bot discarded the { $card } for { $name }
                [autoplay] Autoplay discarded the { $card } for { $name }
               *[player] { $name } discarded the { $card }
            }
    }
# The same, when the reader may not know which card it was.
event-face-down =
    { $who ->
        [you]
            { $by ->
                [bot] A bot discarded a card for you
                [timeout] Out of time: a bot discarded a card for you
                [autoplay] Autoplay discarded a card for you
               *[player] You discarded a card
            }
       *[other]
            { $by ->
                [bot] A bot discarded a card for { $name }
                [timeout] Out of time: a bot discarded a card for { $name }
                [autoplay] Autoplay discarded a card for { $name }
               *[player] { $name } discarded a card
            }
    }
# Left the game.
event-left =
    { $who ->
        [you] You left
       *[other] { $name } left
    }
event-ended = The game ended
# In Shichi Narabe, the sevens are put on the table before play begins. $count is how many this player had.
event-sevens =
    { $who ->
        [you]
            { $count ->
               *[other] You laid down the { $cards }
            }
       *[other]
            { $count ->
               *[other] { $name } laid down the { $cards }
            }
    }
event-bust =
    { $who ->
        [you]
            { $count ->
                [one] You went bust with no passes left, and laid out { $count } card
               *[other] You went bust with no passes left, and laid out { $count } cards
            }
       *[other]
            { $count ->
                [one] { $name } went bust with no passes left, and laid out { $count } card
               *[other] { $name } went bust with no passes left, and laid out { $count } cards
            }
    }
event-dealt =
    { $who ->
        [you] You dealt round { $round }
       *[other] { $name } dealt round { $round }
    }
event-won =
    { $who ->
        [you] You won round { $round }
       *[other] { $name } won round { $round }
    }
# A noun: the heading of the list.
event-heading = Moves
event-since = Since you last looked
# The moves that the reader has not seen.
event-missed = Missed moves
event-dismiss = Got it
# A link. To replay is to watch again.
event-review = Replay and review the ended rounds

# What happened while the reader was away, and why they are no longer at a table.

seat-excluded = You are out of this game, which earns you no points. A bot plays your seat.
seat-was-excluded = You were out of this game, so it earned you no points. A bot played on.
# Held chips are set aside until the game ends, to cover any loss.
seat-left =
    { $hold ->
        [0] You left. A bot plays your seat.
        [one] You left. A bot plays your seat, with { $hold } chip of yours held.
       *[other] You left. A bot plays your seat, with { $hold } chips of yours held.
    }
seat-had-left = You left, and a bot played on.
seat-forfeited = You ran out of time and never moved, so you forfeited this game and were withdrawn from the tournament.
seat-late =
    { $timeouts ->
        [one] You ran out of time on { $timeouts } turn, and a bot moved for you.
       *[other] You ran out of time on { $timeouts } turns, and a bot moved for you.
    }
seat-late-auto =
    { $timeouts ->
        [one] You ran out of time on { $timeouts } turn, so autoplay plays for you.
       *[other] You ran out of time on { $timeouts } turns, so autoplay plays for you.
    }
seat-was-late-auto =
    { $timeouts ->
        [one] You ran out of time on { $timeouts } turn, so autoplay played for you.
       *[other] You ran out of time on { $timeouts } turns, so autoplay played for you.
    }
seat-all-auto = Autoplay plays all your turns.
room-nobody-came = The table closed, because nobody sat down in time.
room-expired = The table expired before it filled.
room-closed =
    { $who ->
        [you] You closed the table.
       *[other] The host closed the table.
    }
room-you-declined = You declined the invitation.
room-withdrawn = Your seat is no longer kept for you.
room-missed = The game started without you.
room-you-left = You left the table.
room-removed = The host removed you from this table.
room-lapsed = Your invitation has ended.
table-sign-in-title = Sign in to see this game
table-players-only = A private game is shown only to its players.
table-sign-in-ways = See all ways to sign in
table-private = The table is private, so only those at it can see it.
# A button. To open a table is to set up a game.
table-open-new = Open a new table
table-unknown = There is no such game, or it is private and you are not in it.
table-sign-in = Sign in
table-hidden = That game cannot be shown
table-leave = Leave the game
table-leave-bot = A bot will finish the game for you, and its winnings or losses will be yours.
# Follows the message above in a tournament. "It" is the game, and the points are the tournament’s.
table-leave-points = It will earn you no points, and no score above 0. You stay in the tournament, unless you ran out of time here and never moved.
table-just-started = The game has just started.
# One of the next two messages follows.
seat-away =
    { $who ->
        [you] You are away until { $time }.
       *[other] { $name } is away until { $time }.
    }
seat-clock-stops = That stops the clock here.
seat-clock-runs = This table allows no time off.

# The table’s header, board and seats.

# Rules that the host chose, which match no named game.
rule-house = House rules
# $game is a name, such as Shichi Narabe.
rule-house-variant = { $game }, with house rules
table-help = How to play
# Tells the reader that they are a spectator.
table-watching = Watching
table-tournament = Tournament
# A noun: the name of a switch.
table-sound = Sound
table-board = Cards on the table
# Describes one suit’s row to a screen reader. $low and $high are the names of the cards at its ends.
table-row =
    { $shape ->
        [empty]
            { $suit ->
                [clubs] no clubs yet
                [diamonds] no diamonds yet
                [hearts] no hearts yet
               *[spades] no spades yet
            }
        [single] { $low }
        [gaps] { $low } to { $high }, without the { $cards }
       *[run] { $low } to { $high }
    }
# $row is the message above. $next is what can be played there: "6 of clubs or 8 of clubs".
table-row-next = { $row }; next: { $next }
# $row is either message above. A tunnel has closed the row next to its seven, so $card cannot be played yet.
table-row-closed = { $row }; closed at the { $card }
# $row is any of the messages above. $cards names one or two discards, which the row can never pass.
table-row-dead =
    { $count ->
       *[other] { $row }; dead from the { $cards }
    }
# How well a bot plays.
bot-level =
    { $level ->
        [easy] easy
        [normal] normal
       *[expert] expert
    }
# $figure is the message above. Only a screen reader gives the other words.
bot-level-spoken = { $figure } level
# Under a bot’s name, on a seat where about 10 letters fit on a line.
bot-tag =
    { $level ->
        [easy] easy bot
        [normal] normal bot
       *[expert] expert bot
    }
# A screen reader gives this note and the next two after a player’s name.
seat-note-dealer = dealer
seat-note-left = left; a bot plays on
# It is this player’s turn.
seat-note-turn = to play
seat-dealer = Dealer
# One character, on a small disc that marks the dealer.
seat-dealer-mark = D
# In this message and the next two, only $figure is drawn, and a screen reader gives the other words. Here $figure shows
# $count.
seat-cards =
    { $count ->
        [one] { $figure } card
       *[other] { $figure } cards
    }
seat-points =
    { $count ->
        [one] { $figure } point
       *[other] { $figure } points
    }
# $figure is a card, a discard or card-pass.
seat-last-move = Last move: { $figure }
# How often a player has passed in this round. About 9 letters fit.
seat-passes =
    { $passes ->
        [one] { $passes } pass
       *[other] { $passes } passes
    }
# How many cards a player has discarded in this round. About 10 letters fit.
seat-discards =
    { $discards ->
        [one] { $discards } discard
       *[other] { $discards } discards
    }
# A noun.
seat-score = Score
seat-list = Seats

# Taking a turn. Up to three of the buttons share one line of a phone with the prompt, so keep them all short.

turn-yours = Your turn
# None of the reader’s cards can be played.
turn-stuck = Your turn: nothing fits
# None of the reader’s cards can be played, so they must put one away face down.
turn-must-discard = Nothing fits: discard a card
# A button that confirms a discard, and the name of its dialog. $card is a card’s name.
turn-discard = Discard the { $card }
turn-discard-warning = The { $card } goes face down and counts against you. Its row can never pass it.
# May follow the message above. $cards lists the names of $count cards.
turn-discard-strands =
    { $count ->
       *[other] Your { $cards } could then never be played.
    }
# Above the reader’s hand. $cards is small pictures of $count cards.
turn-discards =
    { $count ->
       *[other] Your discards: { $cards }
    }
# The reader’s move is being made.
turn-playing = Playing your turn…
# Asks for the cards to put in the queue.
turn-tap = Tap cards in order
# A verb.
turn-pass = Pass
# Passing now puts the player out of the round.
turn-pass-bust = Pass and bust
# $count is how many passes the player still has.
turn-pass-count =
    { $count ->
       *[other] Pass ({ $count } left)
    }
# A verb: choose cards that will be played automatically on later turns.
turn-queue = Queue
# Stops showing the others’ moves one by one.
turn-skip = Skip ahead
turn-clock = { $left } left
# The cards that the reader holds.
turn-hand = Your hand
# This and the next message name a card’s button for a screen reader.
card-play = Play { $card }
card-queue = Queue { $card }
# Names a card’s button for a screen reader. "Discard" is a verb.
card-discard = Discard { $card }
# A button. "It" is a card.
turn-play-now = Play it now
turn-fits-now = It is your turn and the { $card } fits, so it cannot wait in the queue.
card-must-open = The round must open with the { $card }.
card-not-now = The { $card } cannot be played now.
# In these four, $next is the name of a card that must be played first.
card-needs-seven = The { $card } must wait until the { $next } opens its row.
card-needs-gap = The { $card } must wait until the gap at the { $next } is filled.
card-needs-one = The { $card } must wait for the { $next }.
card-needs-more = The { $card } must wait: that side of its row needs the { $next } next.
# The row is now built inwards from its far end. $next is one card’s name, or two with "or".
card-needs-wrap = The { $card } must wait: its row has wrapped around, and needs the { $next } next.
# $discard is a card’s name.
card-is-dead = The { $card } can never be played, because you discarded the { $discard }.
turn-you-left = You left this game, so a bot plays your cards.
turn-not-yet = It is not your turn yet: { $name } is to play.

# Hints, which come from the expert bot.

# A noun, on a small button.
hint-ask = Hint
hint-thinking = Thinking…
hint-busy = The expert is busy. Trying again…
hint-offline = There is no connection. The hint will come when there is.
hint-play = The expert would play the { $card }.
hint-pass = The expert would pass.
hint-discard = The expert would discard the { $card }.
# $first and $second are the names of cards.
hint-two = The { $first } and the { $second } are about equally good.
hint-two-discards = The { $first } and the { $second } are about equally good to discard.
hint-card-or-pass = The { $card } and a pass are about equally good.
hint-many =
    { $count ->
       *[other] The { $count } marked moves are about equally good.
    }
# A button that shows the numbers behind a hint.
hint-figures = Figures
# This and the next are written on a card that the hint names. About 5 letters fit.
hint-best = Best
# As good as the other marked moves.
hint-equal = Equal
# This and the next give the same marks to a screen reader.
hint-is-best = Best in the hint
hint-is-equal = Equal in the hint
hint-dialog = The hint’s figures
hint-options = Your options
# A noun. This and the next two head columns.
hint-move = Move
hint-average = Points on average
# The margin of error.
hint-error = Give or take
hint-about = What the expert bot expects you to score this round. It sees only your cards.
# A verb.
hint-close = Close

# Autoplay and the queue, which move for a player who is away.

seat-options-title = While you are away
# A noun: the label of a menu of the next three, which say what is played automatically. About 12 letters fit in each.
seat-auto = Autoplay
seat-auto-off = Off
seat-auto-passes = Passes
seat-auto-forced = Forced moves
# "The others" are the other players.
seat-auto-note = A move is forced when you have no other. The others can tell an automatic move from one of your own.
# May follow the message above.
seat-auto-tells = So they will see which of your passes were forced.
# Follows seat-auto-note in Pai Qi.
seat-auto-discards = Neither forced moves nor the queue will choose a discard for you.
# A button.
seat-auto-all = Autoplay every turn
seat-auto-warning = A bot will choose all your cards until you take over. If nobody else has to move, it will play the game to its end at once.
seat-at-stake =
    { $hold ->
        [one] Up to { $hold } chip of yours is at stake.
       *[other] Up to { $hold } chips of yours are at stake.
    }
seat-queue-note = On each of your turns, the first card in your queue that fits is played for you.
seat-queue-clear = Clear the queue
# A link to where a player books days away.
seat-time-off = Time off

# The result of a round or a game.

result-target-low = When anyone falls to { NUMBER($target, signDisplay: "exceptZero") }, the highest total wins.
result-target-high = When anyone reaches { NUMBER($target, signDisplay: "exceptZero") }, the highest total wins.
# Who is nearest to the score that ends the game. $count is how many names there are, and $total is their score.
result-nearest =
    { $count ->
       *[other] Nearest: { $names }, on { NUMBER($total, signDisplay: "exceptZero") }.
    }
result-unreached =
    { $rounds ->
        [one] Nobody reached { NUMBER($target, signDisplay: "exceptZero") } in { $rounds } round, so the game ended there.
       *[other] Nobody reached { NUMBER($target, signDisplay: "exceptZero") } in { $rounds } rounds, so the game ended there.
    }
# $total and $target are scores. $who is "among" if the reader is one of several, and $names then begins with seat-you.
# $count is how many names there are.
result-fell =
    { $who ->
        [you] You fell to { NUMBER($total, signDisplay: "exceptZero") }, and the game ends at { NUMBER($target, signDisplay: "exceptZero") }.
        [among] { $names } fell to { NUMBER($total, signDisplay: "exceptZero") }, and the game ends at { NUMBER($target, signDisplay: "exceptZero") }.
       *[other]
            { $count ->
               *[other] { $names } fell to { NUMBER($total, signDisplay: "exceptZero") }, and the game ends at { NUMBER($target, signDisplay: "exceptZero") }.
            }
    }
# $total and $target are scores. $who is "among" if the reader is one of several, and $names then begins with seat-you.
# $count is how many names there are.
result-reached =
    { $who ->
        [you] You reached { NUMBER($total, signDisplay: "exceptZero") }, and the game ends at { NUMBER($target, signDisplay: "exceptZero") }.
        [among] { $names } reached { NUMBER($total, signDisplay: "exceptZero") }, and the game ends at { NUMBER($target, signDisplay: "exceptZero") }.
       *[other]
            { $count ->
               *[other] { $names } reached { NUMBER($total, signDisplay: "exceptZero") }, and the game ends at { NUMBER($target, signDisplay: "exceptZero") }.
            }
    }
result-forfeit = Whoever forfeits cannot win.
result-highest = The highest total wins.
result-last-in =
    { $who ->
        [you] Everyone else went bust, so you were the last one in.
       *[other] Everyone else went bust, so { $name } was the last one in.
    }
# What the reader won or lost: the number may be negative.
result-your-chips =
    { $chips ->
        [one] { NUMBER($chips, signDisplay: "exceptZero") } chip for you
       *[other] { NUMBER($chips, signDisplay: "exceptZero") } chips for you
    }
result-your-points =
    { $score ->
        [one] { NUMBER($score, signDisplay: "exceptZero") } point for you
       *[other] { NUMBER($score, signDisplay: "exceptZero") } points for you
    }
result-next = Next round
# Jumps to the game’s present position.
result-skip = Skip to now
# Watch it again, and not play it again.
result-replay = Replay the game
result-since-ended = The game has been played to its end since this round.
result-moved-on = The game has moved on to round { $round }.
result-begun = Round { $round } has begun, and moves have been made for you.
result-turn-soon = It is your turn, so play goes on in { $left }. This result stays on the page.
result-turn-waits = It is your turn in round { $round }, with { $left } left.
result-goes-on = Play goes on by itself in time for your turn.
# This and the next six explain a score, under a player’s name. $place is seat-place.
result-place-last =
    { $count ->
        [one] { $place }, as the last one in, with { $count } card left
       *[other] { $place }, as the last one in, with { $count } cards left
    }
result-place-cards =
    { $count ->
        [one] { $place }, with { $count } card left
       *[other] { $place }, with { $count } cards left
    }
# Was the first to play all their cards.
result-out-first = Went out first
result-cards =
    { $count ->
        [one] { $count } card left
       *[other] { $count } cards left
    }
# $pips is the sum of the cards’ face values.
result-pips =
    { $count ->
        [one]
            { $pips ->
                [one] { $count } card left, with { $pips } pip
               *[other] { $count } card left, with { $pips } pips
            }
       *[other]
            { $pips ->
                [one] { $count } cards left, with { $pips } pip
               *[other] { $count } cards left, with { $pips } pips
            }
    }
# This and the next explain a score in Pai Qi. $place is an ordinal, such as "2nd", or result-shared-place.
result-discards =
    { $count ->
        [0] { $place }, with no discards
        [one] { $place }, with { $count } discard
       *[other] { $place }, with { $count } discards
    }
result-discard-pips =
    { $count ->
        [one]
            { $pips ->
                [one] { $place }, with { $count } discard of { $pips } pip
               *[other] { $place }, with { $count } discard of { $pips } pips
            }
       *[other]
            { $pips ->
               *[other] { $place }, with { $count } discards of { $pips } pips in all
            }
    }
# A finishing place that several players have. $place is an ordinal.
result-shared-place = Joint { $place }
# What a player paid into the pot: a point at the deal (the ante), and one for each pass.
result-paid =
    { $passes ->
        [0] 1 ante
        [one] 1 ante + { $passes } pass
       *[other] 1 ante + { $passes } passes
    }
# The winner’s sum. $paid is the message above, and "less" means minus.
result-pot =
    { $pot ->
        [one]
            { $count ->
                [one] Pot of { $pot } point + { $count } card in other hands, less { $paid }
               *[other] Pot of { $pot } point + { $count } cards in other hands, less { $paid }
            }
       *[other]
            { $count ->
                [one] Pot of { $pot } points + { $count } card in other hands, less { $paid }
               *[other] Pot of { $pot } points + { $count } cards in other hands, less { $paid }
            }
    }
result-points = Points
result-chips = Chips
result-player = Player
result-rating = Rating { $rating } ({ NUMBER($change, signDisplay: "exceptZero") })
# The same for one of the server’s bots, whose rating never changes.
result-mark = Fixed rating { $rating }
# Heads the scores of one round, as against the whole game’s.
result-round-alone = Round { $round } alone
result-of-round = Result of round { $round }
# $scores is a list, such as "+5, −2".
result-by-round = By round: { $scores }
result-whole = The whole game
result-so-far = The game so far
result-standings = Standings

# After a game: a rematch, which is another game with the same players, or a tournament’s next table.

# A button.
result-rematch = Rematch
result-new-table = New table
result-rematch-go = Go to the rematch
result-rematch-join = Join the rematch
result-rematch-closed = The rematch was closed before it began.
result-rematch-missed = The rematch started without you.
result-rematch-full = The rematch has no seat for you.
result-rematch-seated = You have a seat at the rematch.
result-rematch-open = A rematch is open.
result-rematch-over = The rematch has been played.
result-rematch-left = You left the rematch.
result-rematch-active = The rematch is being played.
result-rematch-barred = You cannot open a rematch of this game.
# Adds a full stop to a label that says how far a tournament has got.
result-progress = { $progress }.
result-you-quit = You have left the tournament.
result-see-or-enter = See the standings, or enter again
result-see = See the standings
table-next = Your next table has started.
table-next-going = Your next table has started. Taking you there…
table-next-go = Go to your next table

# Checks that a deal was fair. A seed is the secret number that decides a shuffle, and a commitment is its fingerprint,
# published beforehand. A stage is one set of a tournament’s games.

result-check-seed = The seed matches the commitment published when the table opened
result-check-dealer = The seed chooses this dealer
result-check-hands = The seed deals exactly these hands
result-check-stage = The stage’s seed matches the commitment published when the tournament opened
result-check-table = The stage’s seed gives this table this seed
result-check-hidden = Whether the server chose the seed before anyone entered cannot be checked, because you cannot see the tournament
result-check-none = Whether the server chose the seed before anyone entered cannot be checked, because the tournament has no commitment
result-check-later = Whether the server chose the seed before anyone entered cannot be checked until stage { $stage } has ended

# A league’s schedule.

# Follows a time on the reader’s clock. $city names a time zone, in English: "New York".
rule-league-zone = The league keeps { $city } time, where that is { $time }.
# $days is one or more days of the week: "Monday and Friday". $clock is a time of day.
rule-schedule =
    { $weeks ->
        [1] A game starts every { $days } at { $clock }, your time.
       *[other] A game starts every { $weeks } weeks, on { $days } at { $clock }, your time.
    }

# The waiting room, before the deal.

room-waiting =
    { $count ->
        [one] Waiting for { $count } more player
       *[other] Waiting for { $count } more players
    }
# A noun. This and the next three are notes beside a name.
room-host = host
room-you = you
room-invited = invited
room-away = away until { $time }
# An empty seat.
room-free = Free seat
room-bots-soon = Bots take any empty seats in { $left }.
room-closes-soon = The table closes in { $left } if nobody has sat down. If someone has, bots take the empty seats then.
room-open-until = The cards are dealt when every seat is taken. The table stays open until { $time }.
room-host-watches =
    { $who ->
        [you] You host this table without playing.
       *[other] { $name } hosts this table without playing.
    }
# Here and below, $count is how many names there are.
room-declined =
    { $count ->
       *[other] { $names } declined.
    }
room-by-name = Were you invited by name?
room-kept =
    { $count ->
       *[other] Seats are kept for { $names }. Sign in to take yours.
    }
room-no-return = This table is private, so you could come back only with its link.
# A verb: turn down an invitation.
room-decline = Decline
room-leave = Leave the table
room-without-warning =
    { $count ->
       *[other] The game will start without { $names }, who cannot join it later.
    }
room-without = Start without them
room-skill = Bot skill
room-start-bots = Start with bots
room-start =
    { $players ->
       *[other] Start with { $players } players
    }
room-close = Close the table
room-close-warning = This cancels the game for everyone at the table.
# Complain of its name to a moderator.
room-report = Report this table
room-bring = Bring your friends
# The title of a shared link.
room-share-title = A game of Sevens
room-link-note = Anyone with the link can take a free seat, with no signup.
room-ask-name = Who are you?
room-save-name = Save name
room-join = Join this table
room-at-stake =
    { $hold ->
        [one] Up to { $hold } chip of your play money will be at stake.
       *[other] Up to { $hold } chips of your play money will be at stake.
    }
room-barred = You can join only if the host invites you.
room-reserved = The other seats are kept for invited players.
room-invite-label = Keep a seat for a username
# A verb.
room-invite = Invite
room-invite-unknown = Nobody else has that username, or they cannot be invited by you.
# "They" is the one person who was invited.
room-invite-seated = They have a seat already.
room-invite-full = Every empty seat is kept for someone. Withdraw an invitation first.
room-invite-done = A seat is kept for @{ $username }.
# A small button that takes back an invitation.
room-withdraw = Withdraw
# A small button that takes a player off the table.
room-remove = Remove
# This and the next name those buttons for a screen reader, and must contain their words.
room-withdraw-name = Withdraw { $name }
room-remove-name = Remove { $name }
room-remove-warning = { $name } will be unable to join unless you invite them.
# A rated game counts towards its players’ ratings.
room-rated = Rated, unless a guest or a bot takes a seat.
# The same at a bot account’s table, which the server’s bots may leave rated.
room-rated-bots = Rated so far.
# For pair_limit: two people may play only so many rated games together in a day.
room-unrated =
    { $reason ->
        [chosen] Not rated, because its host chose so.
        [private] Not rated, because it is private.
        [preset] Not rated, because its host chose the cards.
        [bots] Not rated, because a bot has a seat.
        [guests] Not rated, because a guest has a seat.
        [mixed] Not rated, because it has both people and bot accounts.
        [same_owner] Not rated, because two of its bots have one owner.
        [pair_limit] Not rated, because two of its players have had their rated games together for today.
       *[other] Not rated.
    }
room-unrated-guest = Rated so far, but not if you sit down, because you are a guest.
room-unrated-bots = Rated so far, but not if you sit down, because its players are bot accounts.
room-unrated-pair = Rated so far, but not if you sit down, because you and { $name } have had your rated games together for today.


## Accounts, forms and refusals

# The header and footer of every page

# For search engines.
page-description = Play the card game Sevens against bots or friends, with no signup.
# A screen reader's name for the header's links.
nav-main = Main
# This link, the next two, and nav-account or nav-sign-in share one line on a phone. Keep the four to about 36 Latin
# letters, or 20 Chinese or Japanese characters, in all.
nav-games = My games
# The list of open tables.
nav-lobby = Lobby
nav-leaderboard = Leaderboard
nav-help = How to play
nav-account = Account
nav-sign-in = Sign in
page-needs-script = The table needs JavaScript.
# A link that follows the sentence above.
page-api-instead = The API does not.
# Labels the choice of language.
page-language = Language
# Shown if the page cannot be reloaded now, as when the device is offline.
page-language-later = The language will change when you next open a page.
page-language-blocked = This browser blocks cookies from this site, so the language cannot be changed.
# Spoken after "My games". $count is how many games need the user.
nav-waiting =
    { $count ->
       *[other] { $count } waiting for you
    }
page-signed-out = You have been signed out.
page-not-done = That was not done, because you had been signed out.
page-offline = Reconnecting…
page-move-unsent = Your move has not been sent yet. It will be, as soon as it can.
# A link to the front page.
page-to-start = Back to the start
page-missing = Nothing here
page-missing-why = There is no page at this address.
# A heading.
page-reconnecting = Reconnecting
page-unreachable = The server cannot be reached. This page will load when it can.
page-failed = That cannot be shown
page-own-data = Download or delete your data

# Lengths of time, and places

# These four are lengths of time. They stand alone in menus and clocks, and are put into other messages.
format-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
format-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
format-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
format-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
# A finishing place at a table, from 1 to 8. It stands alone on a small badge, and is put into other messages.
format-place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }

# Forms

form-name = Your name
form-name-hint = What the others at the table will see.
# A button that closes a question without doing anything.
form-cancel = Cancel
# A verb, on a narrow button.
form-copy = Copy
form-copied = Copied.
form-copy-by-hand = It is selected: copy it from there.
# The next five are shown under a field.
form-required = Fill this in.
form-choose = Choose one of these.
form-invalid = Check what you have entered here.
form-range = Use a whole number from { $min } to { $max }.
form-minimum = Use a whole number, { $min } or more.
# A button under a list.
form-more = Show more
# A noun: the link that invites people.
form-invite-link = Invite link
form-invite-qr = The invite link as a QR code
form-invite-local = This address works only on this computer. For friends elsewhere, open the table by an address that they can reach.
form-invite-share = Share the link

# Hints under fields, and refusals. A username can hold only the letters A to Z, so say "Latin letters" if that is not plain.

form-username-hint = 3 to 24 letters, digits, _ or -.
form-password-hint = At least 8 characters.
form-with-hint = Give up to 8 usernames, as their pages show them.
# Leave "guest-" and "deleted-" as they are.
error-username = Use 3 to 24 letters, digits, _ or -, and do not begin with guest- or deleted-.
error-password = Use 8 to 256 characters.
error-email = Check the address. It should look like name@example.com.
# "That can be seen" rules out a name of only spaces or invisible characters.
error-display-name = Use a name of up to 40 characters, on one line, that can be seen.
error-name = Use a name of up to 80 characters, on one line, that can be seen.
error-invite = Invite other people by their usernames, and no more of them than there are free seats.
error-target = Use a whole number of points, up to 1,000.
# "In the next year" means within 12 months.
error-starts-at = Choose a time in the next year, or leave it empty.
# The number is of a tournament's stages or a league's games.
error-stages = Choose a number up to 520, and no fewer than have already begun.
# A day of the week.
error-days = Choose at least one day.
error-time = Choose a time of day.
error-time-zone = The server does not know that time zone. Choose a nearby city.
# To take over is to become a tournament's organiser.
error-organiser = That person cannot take over. Choose someone else who is still playing.
error-reason = Say what is wrong, in up to 1,000 characters.
# Time off may last no longer.
error-away-until = Come back within 14 days.
error-redirect-uris = Use up to 10 addresses: https://, http:// to this computer, or a scheme with a dot in it.
error-redirect-uri = The app asked to send you to an address that is not its own, so nothing was shared.
error-url = Use a public address that begins with https:// or http://.
error-field = That is not allowed here.
error-moved-on = Your move was not made, because the game had moved on.
error-username-taken = That username is taken. Choose another.
error-credentials = That password is not right for this username.
error-registered = You have already signed up, perhaps in another tab. Nothing was changed.
error-signed-out = You are signed out. Sign in to go on.
# Free chips are those that are not held for another game.
error-chips = You do not have enough free chips to sit at this table.
error-top-up = You can top up only a low balance, and only once a day.
error-signup-closed = You need this server’s code, or an invite link that still works.
error-not-found = That is no longer there.
error-seated = You already have a seat at this table.
error-not-seated = You are no longer in this game.
error-not-host = Only the host can do that.
error-few-players = There are too few players. Wait for more, or start with bots.
error-reserved = There is no place for you: the rest are kept for others, or you were removed.
error-tournament-closed = This tournament is full, has begun its last stage, or has ended.
error-stage-in-play = This stage still has games in play.
error-not-waiting = This table is no longer waiting for players.
error-game-over = That was not done, because the game is over.
error-not-in-hand = That card is no longer in your hand.
error-not-playable = That card does not fit.
error-must-play = You cannot pass, because you have a card to play.
error-no-discard = You cannot discard, because you have a card to play.
error-must-discard = Nobody passes in this game. Choose a card to discard.
error-not-finished = That can be seen only once play has ended.
error-not-practice = Hints are given only in a game against bots alone.
error-scope = This account may not do that. If you are a guest, sign up first.
error-no-email = This server does not send email.
error-suspended = This account is suspended.
error-joined = That person has already joined.
error-season-running = The next season can start only when this one has ended.
error-season-started = The next season has already been started.
error-season-over = That was not done, because the tournament or season has ended.
error-seasons = This league has had as many seasons as it can. Start a new one.
error-invitations = No more people can be invited by username. Send them the link instead.
# Shown when a tournament's stage cannot start. To sit out is to skip a game.
error-few-entrants = At least two people must be in, and not sitting out.
error-removals = No more entrants can be removed from this tournament.
# $limit is a number.
error-limit =
    { $reason ->
        [games] The limit on unfinished games is { $limit }, and it has been reached.
        [invitations] The limit on open invitations to one person is { $limit }, and it has been reached.
        [people_at_table] The limit on people at a table is { $limit }, and it has been reached.
        [tournaments_entered] The limit on unfinished tournaments entered is { $limit }, and it has been reached.
        [tournaments_run] The limit on unfinished tournaments of your own is { $limit }, and it has been reached.
        [tokens] The limit on tokens is { $limit }, and it has been reached.
        [webhooks] The limit on webhooks and devices with notices is { $limit }, and it has been reached.
        [pings] The limit on tests waiting to be sent is { $limit }, and it has been reached.
        [bot_accounts] The limit on bot accounts is { $limit }, and it has been reached.
        [apps] The limit on apps is { $limit }, and it has been reached.
        [grants] The limit on connected apps is { $limit }, and it has been reached.
        [app_users] The limit on users of this app is { $limit }, and it has been reached.
        [blocks] The limit on blocked people is { $limit }, and it has been reached.
        [reports] The limit on reports in a day is { $limit }, and it has been reached.
       *[other] A limit has been reached.
    }
# Both are numbers of days.
error-days-off =
    { $needed ->
       *[other] That takes { $needed } of your days off, and you have { $left } left.
    }
error-confirmations =
    { $limit ->
       *[other] You have asked for { $limit } confirmation mails in a day. Try again tomorrow.
    }
error-address-shared =
    { $limit ->
       *[other] { $limit } accounts already have this address. Remove it from one of them, or use another address.
    }
# $wait is a length of time, such as "30 seconds".
error-too-fast = That was too many tries. Wait { $wait }.
error-no-answer = The server cannot be reached, so that may not have been done. Please try again.
error-busy = The server is busy, so that may not have been done. Please try again.
error-not-invitable = { $username } cannot be invited by you.
error-unknown-user = Nobody has the username { $username }.
# $code is an English code to quote when asking for help, such as "invalid_body".
error-refused = The server refused that ({ $code }).
# Follows a refusal. $note was typed by whoever runs the server.
error-note = The reason given is: { $note }
error-unexpected = Something went wrong in this browser. Please try again.
error-unsent = That was not sent, because you were signed out.
error-move-unsent = Your move was not sent, because you were signed out.
error-download-cut = The download broke off, so nothing was saved. Please try again.
error-download-busy = The server is busy or cannot be reached, so nothing was saved. Please try again.

# Signing in and signing up

# A heading, a button and a link.
sign-in-action = Sign in
# A heading, a button and a link: to make an account with a username and a password.
sign-up-action = Sign up
# A button under a warning.
sign-in-anyway = Sign in anyway
sign-up-anyway = Sign up anyway
sign-why = An account lets you carry on from any device, and be invited by name.
sign-guest-email = You are playing as a guest. Your email address can bring you back to that guest’s games.
sign-guest-keeps = Your games and chips come with you, and you can reach them from any device.
sign-guest-leaves = You are playing as a guest. Signing in leaves that guest’s games; signing up keeps them.
sign-username = Username
sign-password = Password
sign-no-password = If you have given Sevens your email address, you need no password.
# A button that asks for a link to sign in by.
email-me-link = Email me a link
sign-up-done = You have signed up
# A heading above the offer of a recovery code.
sign-in-case = In case you forget your password
# A noun, as a heading.
email-title = Email
# A button: continue.
form-go-on = Go on
sign-forgot = Forgot your password?
sign-use-code = Use a recovery code
# $link is sign-use-code.
sign-was-guest = Played as a guest? { $link }
# $link is sign-in-action.
sign-have-account = Have an account? { $link }
# $link is sign-up-action.
sign-new-here = New here? { $link }
sign-in-as = You are signed in as { $name }.
# $old and $username are the usernames of two accounts.
sign-replaces = This signs { $old } out here. Its games, chips and rating stay with it, and do not come to { $username }.
sign-private = This server is private. Type its code, or paste an invite link from a friend.
sign-code-label = Sign-up code or invite link
# These two are under the field for a new password, which "it" and "this" stand for.
sign-others-out = It signs your other devices out.
sign-guest-empty = A guest leaves this empty.
sign-code-wrong = That code does not work. A newer code, or a change of password, ends an old one.
sign-code-of-guest = That code is a guest’s, so leave the password empty.
# A secret code that signs its holder in without a password.
account-code = Recovery code
account-new-password = New password
sign-link-instead = Email me a link instead
# Here and below, "Account" is the page that nav-account names.
sign-lost-phone = If you have lost a phone, sign it out afterwards under Account. Without a code, whoever runs this server can reset your password for you.
sign-suspended = You cannot sign in
sign-suspended-help = Whoever runs this server can lift a suspension. Meanwhile, you can still download or delete your data.
# A button.
account-delete = Delete account
account-delete-suspended = This cannot be undone. { $username } will be gone, with its chips, rating, tokens, webhooks, apps and bots.

# The account

# A token is a key that lets a program use the account.
account-delete-warning =
    { $count ->
        [one] This cannot be undone. { $username } will be gone, with its { $count } chip, rating, tokens, webhooks, apps and bots.
       *[other] This cannot be undone. { $username } will be gone, with its { $count } chips, rating, tokens, webhooks, apps and bots.
    }
# The balance of play money.
account-chips =
    { $count ->
        [one] { $count } chip
       *[other] { $count } chips
    }
# $link is the next message.
account-invite-as = Friends can invite you as { $username }. { $link }.
account-stats = See your stats
account-title = Account
account-sign-out = Sign out
account-others = Sign other devices out
account-others-warning = Every other phone and computer will be signed out, and get no more notices.
# "Them" is the other devices.
account-others-confirm = Sign them out
account-others-done = Your other devices are signed out.
account-not-deleted = Your account was not deleted, because you had been signed out. Sign in to delete it.
# A heading above the name that other players see.
account-at-table = At the table
account-save-name = Save name
account-name-saved = Name saved.
account-guest = You are a guest
account-guest-advice = You have no password. Sign up, or keep a recovery code, so as not to lose your games.
account-guest-has-email = You have no password. Your email address is your way back to your games.
account-guest-no-email = You have no password. Confirm an email address, sign up, or keep a recovery code, so as not to lose your games.
sign-in-account = Sign in to an account
account-ledger = See what you won and lost
# Messages that tell a player of their turn, by push, email or chat. The name of a page.
alerts-title = Notices
alerts-be-told = Be told when it is your turn
account-developer = For programmers
account-developer-about = Tokens, webhooks, bots and apps
app-list = Connected apps
account-apps-about = See what may act for you
# Days away from the game, during which the player's clock stops.
away-title = Time off
# A heading above the people whom the user has blocked.
account-blocked = Blocked
# From here to account-unless-token are warnings before signing out or deleting an account.
account-leave-games =
    { $count ->
        [one] You will leave { $count } unfinished game.
       *[other] You will leave { $count } unfinished games.
    }
account-leave-any = You will leave any unfinished games.
account-bots-play-on = Bots will play on for you, and any table that you opened and that is still waiting will close, unless it is a quick match.
# In these three, "them" is a guest's history and chips.
account-keep-by-email = You can also keep them by confirming an email address under Account.
account-keep-refused = Mail to { $email } was refused, so that address cannot bring you back. Mend it under Account.
account-keep-by-link = You can also keep them by tapping the link that was mailed to { $email }.
account-back-by-email = Your games will go on. To come back to them, ask for a link to be mailed to { $email }.
account-back-by-code = A guest has no password. Your games will go on, but only your recovery code will reach them.
account-back-by-token = A guest has no password. Your games will go on, but only your personal token or app will reach them.
account-guest-loses =
    { $count ->
        [one] A guest cannot sign in again, so you will lose your history and { $count } chip. To keep them, sign up instead.
       *[other] A guest cannot sign in again, so you will lose your history and { $count } chips. To keep them, sign up instead.
    }
account-leave-tournaments = You will also leave any tournament, and one that needs you to run it will end.
account-unless-token = None of this happens if a personal token or an app plays for you.
# Shown after a change of password. An app's secret is its own password.
account-tokens-ended = Your tokens, connected apps and apps’ secrets have ended, and notices to chats and webhooks are off.
account-tokens-hint = A new password also ends your personal tokens, connected apps, bots’ tokens and apps’ secrets, and turns off notices to chats and webhooks. Keep them only if nobody else has been in your account.
account-keep-tokens = Keep my tokens, apps and notices
account-data = Your data
account-data-about = Everything that this server keeps about you, as a ZIP of JSON Lines files.
account-download = Download all my data
account-downloading = Downloading…
# Leave the file's name as it is.
account-downloaded = All of it has come. Look for sevens-export.zip among your downloads.
account-download-busy = Still downloading. Deleting the account now would break that off.
account-deleted = The account is deleted.
# $button is account-download.
account-after-deletion = Finished games stay, without your name or the names that you gave to tables and tournaments. To keep a copy, cancel and choose “{ $button }” first.
account-changed = Password changed. Your other devices are signed out.
account-changed-code = Password changed. Your other devices are signed out, and your recovery code has ended.
account-notices-again = Turn notices on again
# Makes a sentence of the link above.
account-notices-link = { $link }.
account-password-hint = Your other devices will be signed out, and any recovery code will end.
account-change-password = Change password
account-old-password = Current password
account-code-use =
    { $who ->
        [guest] A recovery code lets you reach your games and chips from another device, or if this one is lost.
       *[user] A recovery code lets you back in if you forget your password.
    }
account-code-held =
    { $who ->
        [guest] You have a recovery code. It lets you reach your games and chips from another device, or if this one is lost.
       *[user] You have a recovery code. It lets you back in if you forget your password.
    }
account-code-make = Make a recovery code
account-code-replace = Replace the code
account-code-warning = Your present code will stop working.
# A button under the warning above.
account-code-confirm = Replace it
account-code-yours = Your recovery code
# "It" is the recovery code.
account-code-keep = It is shown only now, and is used on the sign-in page. Keep it somewhere other than this device, and show it to nobody: whoever has it can sign in as you.
account-your-password = Your password

# Time off

# Above a list of games and tournaments.
away-impatient = These will not wait for you.
away-bot-moves = If your turn runs out, a bot moves for you.
# A screen reader's name for that list.
away-impatient-list = Will not wait
# Follows a tournament's name in that list.
away-tournament = a tournament: miss a whole game and you are withdrawn
away-back = I am back
away-take = Take time off
# Labels a choice of "1 day", "2 days" and so on.
away-for = Away for
# Follows a game's name in that list. $time is how long a turn may last, such as "2 minutes".
away-turn = { $time } a turn
# $until is a date and time.
away-until = You are away until { $until }. Your clock is stopped at tables that allow time off.
away-about =
    { $count ->
        [one] At tables that allow time off, your turn’s clock stops while you are away, and then goes on from where it was. You may still move. You have { $count } day left of 30 a year, and a day that has begun counts whole.
       *[other] At tables that allow time off, your turn’s clock stops while you are away, and then goes on from where it was. You may still move. You have { $count } days left of 30 a year, and a day that has begun counts whole.
    }

# Blocking and reporting people

# A verb, on a button.
report-block = Block
# "They" is the one person who is about to be blocked.
report-block-warning = They will be taken off your waiting tables and your tournaments that have not begun. They will not be able to invite you or your bots, join your tables or open a rematch with you, and quick match will keep you apart. Games in play go on. They are not told why.
report-unblock = Unblock
# Stands for an empty list of blocked people.
report-nobody = Nobody. To block or report someone, tap their name.
# A verb, on a button: to complain about a person.
report-action = Report
report-question = What is wrong?
report-hint = Only whoever runs this server sees it.
report-send = Send the report
report-sent = Reported. Thank you.
report-unblock-user = Unblock { $username }

# Email. An "address" here is an email address.

email-send-link = Send me the link
email-what-happens = You will get a mail with a link to tap. Other players never see your address.
email-password = Your Sevens password
email-address = Your email address
email-change = Change address
email-change-warning = Your present address will stop working at once, so type the new one with care.
email-new-address = New email address
# "It" is the mail that confirms an address.
email-resend = Send it again
email-remove = Remove address
email-remove-guest = You are a guest with no recovery code, so you could lose your games if you lose this device.
email-notices = Notices by email
email-remove-warning = { $email } will get no notices, and you will not be able to sign in with it.
email-why-guest = With an email address, you are told when it is your turn, and you can get back to your games from any device.
email-why-user = With an email address, you are told when it is your turn, and you can sign in if you forget your password.
email-open-mail = Open the mail from Sevens, and tap the link in it.
# Quotes email-me-link.
email-other-device = To sign in on another device, choose “Email me a link” there.
# "Its" is the address's.
email-refused-help = Its provider says that there is no such mailbox. If the address is wrong, change it. If the mailbox works now, send the confirmation again and tap the link in it.
email-resent = Another mail is on its way.
email-waiting = { $email } is waiting for confirmation.
email-confirmed = { $email } is confirmed.
email-refused = Mail to { $email } was refused, so it gets no notices.
email-if-none = If no mail comes in a few minutes, check the spelling and look in your spam or junk folder. Only a few of these mails are sent in an hour.
email-intruder = This account’s email address is { $email }. If that is not yours, remove it under Account now, because whoever reads its mail can sign in as you.
email-your-game = Is this your game? Sign in to take your turn.
email-your-tournament = Are you in this tournament? Sign in to play.
# A screen reader's name for the box that holds one of those two questions.
email-landing = Signing in by email
email-no-code = This page works only when it is opened from a mail. Go back to the mail from Sevens, and tap its link again.
email-look = Now look in your email.
email-link-sent = If { $email } has been confirmed for an account here, a mail is on its way. Tap the link in it within 15 minutes.
email-confirm-title = Confirm your address
email-confirm-tap = Tap the button to get mail from Sevens.
email-confirm = Confirm my address
email-confirm-ignore = If you did not give your address to Sevens, close this page.
email-confirm-done = Your address is confirmed
email-confirm-effect = Sevens can now tell you when it is your turn, and send you a link to sign in by.
email-close-page = You can close this page.
email-to-games = Go to my games
email-sign-in = Sign in by email
# A heading above email-already.
email-all-well = All is well
email-link-dead = This link no longer works
email-confirm-dead = A link works once, for three days. If you have used it before, all is well.
# Follows the message above, and quotes email-resend.
email-confirm-again = If not, open Account on the device where you play, and choose “Send it again”.
email-to-account = Open my account
email-already = { $email } is already confirmed, so there is nothing more to do.
email-no-password = You need no password. If you have forgotten yours, the link lets you choose another.
email-use-password = Use a password
email-link-title = Sign in to Sevens
email-link-tap = Tap the button to go to your games.
# Quotes sign-in-action.
email-link-guest = This link is for a guest, who needs no password. Tap “Sign in” above.
email-choose-password = Choose a new password
# "It" is the new password.
email-save-password = Save it and sign in
email-password-changed = Your password is changed, and any recovery code has ended.
email-link-once = A link works once, for 15 minutes.
email-link-another = You can ask for a new link.
email-replaces-guest = You are playing here as the guest { $name }, and this link signs that guest out.
email-already-in = You are already signed in here as { $name }.
email-now-in = You are signed in here as { $name } at the moment.
email-stop-title = Stop mails from Sevens
email-stop-effect = You will get no more mails about turns, invitations or results.
email-stop = Stop these mails
email-stopped = The mails have stopped
email-stopped-games = Your games go on, and you can still sign in by email.
# Here and below, "Notices" is the page that alerts-title names.
email-stopped-undo = If you change your mind, turn the mails on again under Notices.
email-stop-dead = This link does not work
email-stop-failed = The mails were not stopped. You can turn them off under Notices.
# "Open" is a verb.
email-to-notices = Open Notices

# Notices. An "address" here is the URL of a chat.

# "Slack at hooks.slack.com"
alerts-chat-at = { $service } at { $host }
alerts-some-off =
    { $count ->
        [one] Notices to { $count } address are off. You can turn them on below.
       *[other] Notices to { $count } addresses are off. You can turn them on below.
    }
alerts-about = Hear of your turns, invitations and results while Sevens is closed. You are not told of a turn that you take within 30 seconds.
alerts-by-email = By email
alerts-on-device = On this device
alerts-in-chat = In a chat
alerts-where = Where notices go
alerts-nowhere = Nowhere yet.
alerts-this-device = This device
alerts-other-device = Another device
# Notices to this place are switched on.
alerts-on = On
# Notices to this place are switched off. The next message follows it.
alerts-off = Off.
alerts-why-off = Your password was changed, or the address kept failing or is gone. Turn it on only if you added it yourself.
alerts-turn-on = Turn on
# A button that removes a device or a chat from the list.
alerts-remove = Remove
alerts-remove-warning = No more notices will go there.
# Labels a choice of ntfy, Slack or Discord.
alerts-service = Service
alerts-address = Address
# The example must stay in Latin letters.
alerts-address-hint = For ntfy, a topic that nobody could guess, such as ntfy.sh/your-secret-word. For Slack or Discord, a channel’s incoming webhook. Each post there names its player, so friends can share a channel. Adding an address again replaces it.
alerts-add = Add address
alerts-back = Go back
alerts-insecure = Browsers allow no notices from a site on plain HTTP, as this one is.
# Use Apple's own words for "Share" and "Add to Home Screen".
alerts-iphone = On an iPhone or iPad, notices need Sevens on the Home Screen: tap Share, then Add to Home Screen. It starts signed out there, so have your password or a recovery code ready.
alerts-unsupported = This browser cannot show notices.
alerts-blocked = Notices from this site are blocked. You can allow them in the browser’s settings for it.
alerts-not-allowed = Notices stay off until you allow them.
alerts-no-service = This browser could not reach its push service.
alerts-switch = Notices on this device
# A heading that urges a guest to keep a recovery code or give an email address.
alerts-way-back = Keep a way back in
# A verb, on a button.
alerts-close = Close
# A screen reader's name for that button. $title is the heading of the box that it closes.
alerts-close-offer = Close: { $title }
# In these two, $link is alerts-chat-link. Move words between them as the language needs.
alerts-chat-too = You can also { $link }: ntfy, Slack or Discord.
alerts-chat-only = You can { $link }: ntfy, Slack or Discord.
# "Them" is notices.
alerts-chat-link = get them in a chat
alerts-email-me = Tell me by email
alerts-other-ways = See other ways to be told
alerts-use-email = Use my email address
alerts-test = Send a test
alerts-test-sending = Sending a test…
alerts-test-waiting = The test is still waiting to be sent.
alerts-test-accepted = The test was accepted. It should arrive in a moment.
alerts-test-failed = The test failed, because the address could not be reached.
# $status is an HTTP status, such as 404.
alerts-test-refused = The test was refused, with the status { $status }. Check the address.

# Letting an app act for the user

app-question = Let “{ $app }” act for you?
# These two lead into a list of the four app-may messages.
app-intro = This app is made by @{ $username }. It will be able to:
app-intro-built-in = This app is part of this server. It will be able to:
app-may-read = See your games, private ones too, with your cards and your chips
app-may-play = Open, join and leave games and tournaments, and play your cards
app-may-stake = Stake your chips, and top them up
app-may-notify = Have notices of your games sent to addresses that it chooses
# "It" is the app, and "this" is the permission.
app-limits = It will not see your password. This lasts a year, and you can end it sooner under Account.
app-as-guest = Go on as a guest
app-switch = Use another account
app-allow = Allow
app-you-guest = You are { $name }, a guest.
app-you-user = You are { $name } (@{ $username }).
# One of these two, and then app-until, go under an app's name in a list.
app-made-by = made by @{ $username }
app-built-in = part of this server
app-until = until { $date }
app-none = No app may act for you.
app-by-code = Connect an app by its code
# A button that ends an app's permission.
app-revoke = Revoke
app-revoke-named = Revoke { $app }
app-revoke-warning = { $app } will no longer see your games or act for you.
app-unknown = The link that brought you here names no app on this server.
app-bad-address = The app asked to send you somewhere that is not an address.
# The tab's title.
app-allow-title = Allow { $app }?
# $place is a site, such as example.com.
app-sent-to = You will then be sent to { $place }.
app-check-code = Allow it only if you asked the app yourself, and it shows { $code }.
app-connect = Connect an app
app-who = First, who are you?
app-code = The code that the app shows
app-code-wrong = That code is wrong, has been used, or is over 10 minutes old. Ask the app for another.
# These two are headings, which say what became of the app.
app-connected = Connected
app-not-connected = Not connected
app-go-back = You can close this page, and go back to the app.


## Finding games, history and help

## The front page

# The main heading: the game's name.
home-title = Sevens
home-pitch = Build out from the sevens, hold the others up, and be the first to empty your hand.
# A button.
home-play = Play against bots
# Under that button. A sentence about the stake follows.
home-terms = No signup. One private, unrated round against three bots.
# Comes before the message above. $game is a name, such as Pai Qi.
home-game = The game is { $game }.
# A heading above the reader's unfinished games.
home-resume = Carry on
home-leagues = Your leagues
# This and the next nine are the titles and texts of links to other pages.
home-new = New table
home-new-text = Pick a game, then send your friends a link.
home-weekly = A weekly game
home-weekly-text = Pick a day and a time, and it runs itself.
home-lobby = Find a game
home-lobby-text = Take a quick match, join an open table, or watch.
home-tournaments = Tournaments
home-tournaments-text = Run an evening or a season, or enter one.
home-help = How to play
home-help-text = It takes a minute to learn.
# $api is a link, whose text is the next message.
home-footer = Chips are play money. Programmers can build their own bots and apps with { $api }.
home-api = the API

## Settings that several forms share. A menu's options must fit a phone: about 14 letters.

setting-help = How to play
# The label of the choice between Fan Tan, Badam Satti and the others.
setting-game = Game
# The label of the next two options: whether an ace ranks above the king or below the two.
setting-aces = Aces
setting-ace-high = High
setting-ace-low = Low
# Who plays first. The options are the four sevens (whoever holds that card) and the next message.
setting-opening = Who opens
setting-dealers-left = Dealer’s left
# The label of the next four options.
setting-scoring = Scoring
# The pool of points or chips that the winner takes.
setting-pot = Pot
setting-cards = Cards left
# The sum of the face values of the cards left in a hand.
setting-pips = Pips left
# Finishing positions.
setting-places = Places
# The label of the next three options: when a player may pass.
setting-passing = Passing
# Only when no card fits.
setting-when-stuck = When stuck
# A player may pass $passes times, and is out of the round if they need one more.
setting-passes =
    { $passes ->
       *[other] { $passes }, or bust
    }
# A third option under setting-passing: nobody passes, and a player who is stuck discards.
setting-discard = Discarding
# The label of a number from 1 to 5.
setting-pass-count = Passes a round
# The label of the next three options: whether a row goes on from the king to the ace, and back. See help-wrap.
setting-wrap = Rows wrap
setting-wrap-none = No
# A noun: the ace and the king are linked (AKリンク).
setting-wrap-link = Link
setting-wrap-tunnel = Tunnel
# Under that menu. A side is a row’s cards from the seven out to the ace, or out to the king.
setting-wrap-hint =
    { $wrap ->
        [link] Once one side of a row is whole, the other grows from both ends.
        [tunnel] Once one side of a row is whole, the other grows only from its far end.
       *[none] A row grows only outwards from its seven.
    }
setting-wrap-ace = Only with aces low.
# The number of players.
setting-players = Players
# This and the next two are a bot's skill. About 8 letters fit.
setting-easy = Easy
setting-normal = Normal
setting-expert = Expert
# This and the next answer "Who can join and watch".
setting-private = Those I invite
setting-public = Anyone
setting-turn = Time for a turn
# "Free" chips are those not set aside for other games.
setting-too-few-chips = No chips are at stake, as you have too few free.
setting-no-stake = No chips are at stake.
# "It" is the game. Each point is worth $stake chips. $most is at least 52.
setting-stake =
    { $stake ->
        [one]
            { $most ->
               *[other] It is for { $stake } chip of play money a point, so you can lose at most { $most } chips.
            }
       *[other]
            { $most ->
               *[other] It is for { $stake } chips of play money a point, so you can lose at most { $most } chips.
            }
    }

## The form for a new table

new-title = New table
# A button that creates the table.
new-submit = Open the table
# Follows the field "Players": how many of those players are bots.
new-bots = Of which bots
new-skill = Bot skill
new-more = More settings
# A heading.
new-who = Who plays
new-name = Table name
# Shown in an empty field.
new-optional = Optional
# The label of the next two options.
new-part = Your part
new-plays = I play
new-hosts = I only host
# The label of the next two options.
new-fill = Bots fill empty seats
new-never = Never
# $time is a length of time, such as "1 hour".
new-after = After { $time }
new-fill-hint = If you only host and nobody has sat down by then, the table closes.
new-visibility = Who can join and watch
new-private-hint = The table is private, and so not rated.
new-public-hint = The table is listed in the lobby, and counts in the stats that others see.
# Whether the game counts towards the players' ratings.
new-rated = Rated
# An option: rated, if the game qualifies.
new-if-possible = If it can be
new-yes = Yes
new-no = No
new-rated-hint = It can be if anyone may watch, and everyone has signed up.
new-invite = Invite by username
# Two example usernames, which must be in Latin letters.
new-invite-example = carol, dave
new-invite-hint = Each person’s username is on their Account page. You also get a link to send.
new-too-many =
    { $seats ->
        [one] This table has { $seats } free seat, so invite fewer people.
       *[other] This table has { $seats } free seats, so invite fewer people.
    }
new-no-such-user = Nobody has the username { $name }.
new-own-name = You are the host, so leave your own name out.
new-rules = House rules
new-length = Length and stakes
# The number of rounds.
new-rounds = Rounds
# The label of the total at which the game ends.
new-target = Play to a score
new-bad-target = Use a whole number of points, from 1 to { $most }, or leave it empty.
# Means "suppose that". One of the next two messages follows.
new-target-example = Say you type 100.
# $total has a sign: "−100" here, and "+100" in the next.
new-target-down = Totals only fall in this game. It ends when someone’s is down to { $total }, and the highest total wins.
new-target-up = The game ends when someone’s total is up to { $total }, and the highest total wins.
# Whether the game waits for a player who has said that they are away.
new-time-off = Wait for time off
# An option for that.
new-if-long = If turns are long
# $time is a length of time, such as "8 hours". "Long" refers to the option above.
new-time-off-hint = A turn’s clock then stops while its player is away. Long is { $time } or more.
# How many chips each point is worth.
new-stake = Chips a point
# $most is a number of chips, here and in the next.
new-affordable = You can afford up to { $most } a point.
new-highest = Up to { $most }.
# Only a game with the scoring "Pot" can have a stake.
new-pot-only = Only a pot is played for chips.
new-own-rules = You have chosen your own rules.
new-terms =
    { $visibility ->
        [public]
            { $rounds ->
                [one] A public game of { $rounds } round.
               *[other] A public game of { $rounds } rounds.
            }
       *[private]
            { $rounds ->
                [one] A private game of { $rounds } round.
               *[other] A private game of { $rounds } rounds.
            }
    }
# The game ends sooner if someone reaches the target score.
new-terms-target =
    { $visibility ->
        [public]
            { $rounds ->
                [one] A public game of up to { $rounds } round.
               *[other] A public game of up to { $rounds } rounds.
            }
       *[private]
            { $rounds ->
                [one] A private game of up to { $rounds } round.
               *[other] A private game of up to { $rounds } rounds.
            }
    }

## The lobby, and invite links

lobby-title = Lobby
lobby-new = New table
lobby-tournaments = Tournaments
lobby-match-title = Sit down with whoever is here
# A button that seats the reader with strangers.
lobby-match = Quick match
# The label of the next two options: what is at stake.
lobby-stake = Play for
lobby-one-chip = 1 chip a point
lobby-no-chips = No chips
# Describes a quick match. A sentence about the stake follows, and then the next message.
lobby-terms = One round, which anyone can watch.
# $time is a length of time, such as "10 minutes".
lobby-fill = Bots take any seats that are still empty after { $time }.
lobby-seated = You already have a seat at a quick match that is waiting for players.
lobby-back = Back to your table
# A heading: the tables that have free seats.
lobby-open = Open tables
lobby-open-none = Nobody is waiting. A quick match opens a table for the next person.
lobby-watch = Watch a game
lobby-watch-none = No public game is in play.
# A heading: the games that ended lately.
lobby-finished = Just finished
lobby-finished-none = No public game has finished yet.
join-dead = This invite link no longer works
join-dead-text = The game has started, or the table has closed.
join-new = Open a new table
join-sign-in = Sign in, if you have a seat

## Lists of games

games-invited = You are invited
games-waiting =
    { $count ->
        [one] Waiting for { $count } more player
       *[other] Waiting for { $count } more players
    }
games-your-turn = Your turn
# A small badge on a game in which something has happened since the reader last looked.
games-changed = New
# $time is what remains of a turn, such as "3 hours" or "1 minute".
games-time-left = { $time } left
# A button that turns autoplay off, so that the reader plays their own cards again.
games-take-over = Take over
news-title = While you were away
# A button that dismisses that list.
news-dismiss = Got it
games-title = My games
games-new = New table
# A heading above a list of games.
games-current = In progress
games-current-none = You have no game in progress.
games-loading = Loading…
games-tournaments = Tournaments
# A heading: the games that the reader hosts without playing.
games-hosting = Hosting
# A heading above a list of games.
games-ended = Ended
games-ended-label = Ended games
# To "step through" is to replay move by move.
games-ended-none = Games that have ended are kept here, to step through.
# No game matches the filters.
games-no-match = No finished game of yours fits.
# $link is a link, whose text is the next message.
games-signed-out = { $link } to see the games of your account.
games-sign-in = Sign in
# Unfolds the form that filters the ended games.
filter-title = Filter
# That form's button.
filter-show = Show
# The option that does not filter, in each of that form's menus.
filter-any = Any
# The number of players.
filter-seats = Seats
# Which kind of game.
filter-game = Game
# The game with its usual rules, as opposed to Shichi Narabe.
filter-standard = Sevens
# The label of the next four options, which are short for setting-pot and the three after it.
filter-scoring = Scoring
filter-pot = Pot
filter-cards = Cards
filter-pips = Pips
filter-places = Places
filter-rated = Rated
filter-yes = Yes
filter-no = No
# This and the next label the first and last dates.
filter-from = From
filter-to = To
filter-download = Download as a spreadsheet
filter-clear = Show all my games
# The label of a field for opponents' usernames.
filter-with = Played with
# Shown in that field while it is empty.
filter-anyone = Anyone
filter-opponents = Your opponents

## How to play

help-title = How to play
# $game is a link: the name of a game, a table or a tournament.
help-source = These are the rules of { $game }.
help-deal-left = The whole deck is dealt. The player on the dealer’s left begins, with any seven.
# $card is a seven, such as "7 of diamonds".
help-deal = The whole deck is dealt. Whoever holds the { $card } plays it.
help-turn = On your turn, lay one card: a seven, or the next card at either end of a row.
# A row is the cards of one suit on the table.
help-row =
    { $ace ->
        [low] A row runs from the ace up to the king.
       *[high] A row runs from the two up to the ace.
    }
help-must-play = If you can play, you must. If you cannot, you pass.
help-first-wins = The first to empty their hand wins the round.
# A place is a finishing position.
help-play-on = Whoever empties their hand takes the best place that is free, and the others play on.
# This and the next four are the rules of Shichi Narabe.
help-narabe-deal-left = The whole deck is dealt, and everyone lays down their sevens. The player on the dealer’s left begins.
help-narabe-deal = The whole deck is dealt, and everyone lays down their sevens. Whoever had the { $card } begins.
help-narabe-turn = On your turn, lay the next card outwards from a seven.
help-narabe-pass = You may pass instead, even if you could play, but only three times in a round.
help-narabe-bust = If you need a fourth pass you go bust: you take the worst place that is free, and your cards go on the table. A row cannot grow past a gap until the gap is filled.
# This and the next replace the two above when a table allows 1, 2, 4 or 5 passes.
help-narabe-passes =
    { $passes ->
        [one] You may pass instead, even if you could play, but only once in a round.
       *[other] You may pass instead, even if you could play, but only { $passes } times in a round.
    }
help-narabe-no-passes = If you need a pass and have none left you go bust: you take the worst place that is free, and your cards go on the table. A row cannot grow past a gap until the gap is filled.
help-wrap = Once a row is whole from the seven to the king, its ace can be played, then the two, and so on inwards. Once it is whole down to the ace, the same goes for its king.
# Follows the message above.
help-wrap-end =
    { $wrap ->
        [tunnel] This is a tunnel: the end next to the seven then closes, so that side grows only from its far end.
       *[link] The end next to the seven stays open, so that side grows from both ends.
    }
# This and the next four are the rules of Pai Qi.
help-pai-qi-discard = If you can play, you must. If you cannot, you discard any card of your hand, face down. Nobody passes.
help-pai-qi-dead = A discard never comes back, so its row stops there. The others learn which card it was only when the round ends.
help-pai-qi-end = The round goes on until every hand is empty. Whoever loses least wins it, and equal scores share a place.
# $ace is 1 or 14.
help-pai-qi-pips = Everyone loses the pips of their discards: a jack counts 11, a queen 12, a king 13 and an ace { $ace }.
help-pai-qi-cards = Everyone loses 1 point for each of their discards.
help-figure = The dashed places are the cards that can be played next.
help-scoring = Scoring
help-score-pot = Everyone puts 1 point in the pot, and 1 more for each pass. The winner takes the pot, and 1 point for every card left in another hand.
help-score-places = You win 1 point for each player who is placed below you, and lose 1 for each above.
# "Everyone else" is all but the round's winner.
help-score-cards = Everyone else loses 1 point for each card left in their hand.
# Pips are a card's face value. $ace is 1 or 14.
help-score-pips = Everyone else loses the pips left in their hand: a jack counts 11, a queen 12, a king 13 and an ace { $ace }.
help-house-rules = A table’s house rules may count cards, pips or places instead, or make it Shichi Narabe.
help-highest = The highest total wins the game.
help-stake =
    { $stake ->
        [one] A point is worth { $stake } chip.
       *[other] A point is worth { $stake } chips.
    }
help-end =
    { $rounds ->
        [one] The highest total after { $rounds } round wins the game.
       *[other] The highest total after { $rounds } rounds wins the game.
    }
# $total has a sign, such as "+100" or "−100".
help-end-target =
    { $rounds ->
        [one] The game ends when a total reaches { $total }, or else after { $rounds } round. The highest total wins.
       *[other] The game ends when a total reaches { $total }, or else after { $rounds } rounds. The highest total wins.
    }
# A heading: the secret of playing well, and not a trick as in whist.
help-tactics = The trick
# To "sit on" a card is to hold it back.
help-tactics-text = Open the rows that lead to your own far cards, and sit on the sixes, sevens and eights that others need.
help-narabe-tactics = Spend your passes to sit on the sixes and eights that others need, but keep enough for when you are stuck.
help-pai-qi-tactics = Discard cards that cost you little, and best of all those that stop a row where the others still hold cards and you hold none.
help-time = Take your time
# $time is a length of time, such as "3 days".
help-turn-length = A turn may last { $time }.
help-turn-days = A turn may last days.
# Follows one of those two, so "it" is a turn's time.
help-timeout = If it runs out, a bot moves for you, and after two in a row autoplay takes over. Queue your next cards, and nobody has to wait.
help-keyboard = With a keyboard
help-keyboard-text = Tab and the arrow keys go between the cards that fit, and Enter plays one.
# Heads the links to each game’s rules.
help-games = The games
# Under those links.
help-local-rules = A table of Shichi Narabe may allow from one to five passes, and let its rows wrap around by a link or a tunnel.
help-back = Go back

## A player's page

player-unknown = There is no player called { $name }.
# This and the next two follow the username, with dots between them. $month is such as "March 2026".
player-since =
    { $guest ->
        [true] a guest since { $month }
       *[false] playing since { $month }
    }
player-owner = a bot run by { $owner }
# $time is a date and a time of day.
player-away = away until { $time }
# This and the next eight label figures, in boxes about 12 letters wide.
player-rating = Rating
# A rating that rests on few games so far.
player-early-rating = Early rating
# The position on the leaderboard.
player-rank = Rank
player-rated = Rated games
player-all = All games
player-public = Public games
# A noun.
player-wins = Wins
player-rounds = Rounds played
player-score = Total score
# In place of a rating or a rank.
player-not-yet = Not yet
# Describes a graph to a screen reader.
player-plot = Rating, from { $first } to { $last }
# A heading. "Them" is the one player whose page this is.
player-versus = You against them
# Each argument is a number of games.
player-record =
    { $games ->
        [one] Of { $games } game, you finished ahead in { $ahead }, level in { $level } and behind in { $behind }.
       *[other] Of { $games } games, you finished ahead in { $ahead }, level in { $level } and behind in { $behind }.
    }
player-see-games = See those games
player-own-totals = Your totals count all your finished games. Others see only the public ones counted.
player-totals = The totals count finished public games only.
# $link is a link, whose text is the next message.
player-see-rule = { $link } says which games count for a rating.
player-leaderboard = The leaderboard
player-no-games = No public games yet.

## The leaderboard

ranks-title = Leaderboard
ranks-bots-title = Bots’ leaderboard
ranks-see-people = See the people
ranks-see-bots = See the bots
# This and the next two head narrow columns.
ranks-player = Player
ranks-rating = Rating
ranks-rated = Rated games
# A screen reader says this label before a player's position.
ranks-rank = Rank
# This and the next two go under a player's name, with dots between them. $name is such as "@carol".
ranks-you = { $name } (you)
# $owner is the username of whoever runs a bot.
ranks-owner = by { $owner }
ranks-won =
    { $games ->
        [one] won { $wins } of { $games } public game
       *[other] won { $wins } of { $games } public games
    }
# A small mark under the rating of a player who has played few games.
ranks-new = new
ranks-no-rating = You have no rating yet.
ranks-own = Your rank is { $rank }, with a rating of { $rating }.
ranks-unranked = You are not high enough for a rank yet, with a rating of { $rating }.
# A preset deal is one whose cards the host chose.
ranks-rule = A game is rated if anyone may watch it and everyone at the table has signed up: no bots, no guests and no preset deal.
ranks-bots-rule = A game is rated here if anyone may watch it, its deal is not preset, and either every seat has a bot account of a different owner, or one bot account plays four rounds of Fan Tan against three of the server’s bots, with at most five minutes a turn.
ranks-method = Everyone starts near 1500, and climbs by finishing ahead of others. New players are listed last until they have played 10 rated games and met 10 different opponents.
ranks-bots-method = A bot account starts near 1500, and climbs by finishing ahead of others. It is listed last until it has played 10 rated games against the server’s bots, or has played 10 rated games and met 10 different bot accounts.
# A mark is a point of reference, as on a ruler.
ranks-marks = The server’s own bots are fixed marks to measure against: their ratings never change, and they take no rank.
# Under a name such as "expert bot".
ranks-mark = the server’s bot
ranks-nobody = Nobody has a rating yet
ranks-find = Find a game
ranks-sign-up = Sign up to be rated
ranks-make-bot = Make a bot account

## The ledger of chips

ledger-title = Your chips
# The number of chips owned.
ledger-balance = Balance
ledger-held = Set aside for games
# The chips that are not set aside.
ledger-free = Free to play with
# A button that refills the balance to $chips, for nothing.
ledger-top-up = Top up to { $chips }
# $time is a date and a time of day.
ledger-wait = You can top up again after { $time }.
ledger-plot-title = Balance after each round
# A heading above the list of chips won and lost.
ledger-list = Won and lost
ledger-list-label = Chips won and lost
ledger-what = What happened
ledger-chips = Chips
# This and the next six say why the reader's balance changed.
ledger-grant = Starting chips
ledger-topped-up = Top-up
ledger-ante = Paid into the pot
ledger-passes = Paid for passing
ledger-cards-left = Paid for cards left
ledger-pot = Won the pot
ledger-cards-won = Won for others’ cards left
# For a kind of change that this page does not know.
ledger-other = Other
# $game is a table's name.
ledger-round = { $game }, round { $round }
# Describes a graph to a screen reader.
ledger-plot =
    { $last ->
       *[other] Balance, from { $first } to { $last } chips
    }

## The replay

# "Replay" is a noun: a look back through a game's moves. $game is a table's name.
replay-title = Replay: { $game }
replay-cancelled = This game was cancelled, so there is nothing to replay.
replay-too-soon = No round has ended yet. Each can be replayed here once it has.
replay-leave = Back to the table
# Labels the list of each player's cards.
replay-hands = Hands
# How often a player has passed.
replay-passes =
    { $count ->
        [one] { $count } pass
       *[other] { $count } passes
    }
# A player is out of a round of Shichi Narabe. $place is their finishing position, from 2 to 8.
replay-bust =
    { NUMBER($place, type: "ordinal") ->
        [one] That is a bust: no card fitted and no passes were left. The whole hand goes on the table, and takes { $place }st place.
        [two] That is a bust: no card fitted and no passes were left. The whole hand goes on the table, and takes { $place }nd place.
        [few] That is a bust: no card fitted and no passes were left. The whole hand goes on the table, and takes { $place }rd place.
       *[other] That is a bust: no card fitted and no passes were left. The whole hand goes on the table, and takes { $place }th place.
    }
replay-dealt =
    { $who ->
        [you] You dealt
       *[other] { $name } dealt
    }
replay-dealt-sevens =
    { $who ->
        [you] You dealt, and the sevens were laid down
       *[other] { $name } dealt, and the sevens were laid down
    }
# A noun, which labels the slider that chooses a move.
replay-slider = Move
# Labels the menu that chooses a round.
replay-rounds = Round
replay-round = Round { $round }
# This and the next are buttons that go one move back or on. About 6 letters fit.
replay-back = Back
replay-next = Next
replay-move = Move { $move } of { $moves }
replay-round-move = Round { $round }, move { $move } of { $moves }

## The replay's analysis. A choice is costly if another move would clearly have scored more.

review-title = What could have gone better
# The label of a menu of players.
review-whose = Whose choices
review-everyone = Everyone
review-sign-in = Sign in
review-as-guest = Carry on as a guest
review-list = Costly choices
# A short button that goes to the next costly choice.
review-next = Next costly
# This and the next three are short buttons that go to the choice that cost the most points.
review-costliest = Costliest
review-worst-all = Costliest of all
review-worst-own = My costliest
# "Their" is one other player.
review-worst-their = Their costliest
# "It" is the move on the screen.
review-found =
    { $who ->
        [all]
            { $finished ->
                [true] It is the costliest choice by anyone in the whole game.
               *[false] It is the costliest choice by anyone in the rounds that have ended.
            }
        [you]
            { $finished ->
                [true] It is your costliest choice in the whole game.
               *[false] It is your costliest choice in the rounds that have ended.
            }
       *[other]
            { $finished ->
                [true] It is { $name }’s costliest choice in the whole game.
               *[false] It is { $name }’s costliest choice in the rounds that have ended.
            }
    }
review-none =
    { $who ->
        [all]
            { $finished ->
                [true] No choice in the whole game clearly cost points.
               *[false] No choice in the rounds that have ended clearly cost points.
            }
        [you]
            { $finished ->
                [true] No choice that you made yourself in the whole game clearly cost points.
               *[false] No choice that you made yourself in the rounds that have ended clearly cost points.
            }
       *[other]
            { $finished ->
                [true] No choice that { $name } made in the whole game clearly cost points.
               *[false] No choice that { $name } made in the rounds that have ended clearly cost points.
            }
    }
review-searching = Looking through round { $round }…
# A noun and its number.
review-move = Move { $move }
# $card is a small picture of a card, here and below.
review-loading = Weighing every choice…
review-busy = The server is busy. The analysis will appear when it is ready.
review-signed-out = To see which choices cost points, sign in or carry on as a guest.
# A sentence that gives the reason follows.
review-refused = There is no analysis.
review-no-choices = There was never more than one card to play.
review-summary =
    { $costly ->
        [0]
            { $choices ->
                [one] None of { $choices } choice clearly cost points.
               *[other] None of { $choices } choices clearly cost points.
            }
       *[other]
            { $choices ->
                [one] { $costly } of { $choices } choice clearly cost points.
               *[other] { $costly } of { $choices } choices clearly cost points.
            }
    }
# $margin is the next message, in bold.
review-better =
    { $pass ->
        [true] Passing was better, by about { $margin }.
       *[false] { $card } was better, by about { $margin }.
    }
review-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
review-bit-better =
    { $pass ->
        [true] Passing was a little better.
       *[false] { $card } was a little better.
    }
# This and the next are the two above, for a discard. $card is a small picture of a card.
review-better-discard = Discarding { $card } was better, by about { $margin }.
review-bit-better-discard = Discarding { $card } was a little better.
# Labels the move on the screen. A sentence that names a better move follows.
review-costly = Costly:
# $count is 2 or more. $pass is true if passing was one of the options.
review-fine =
    { $pass ->
        [true]
            { $count ->
               *[other] A choice of { $count } moves, and none was clearly better.
            }
       *[false]
            { $count ->
               *[other] A choice of { $count } cards, and none was clearly better.
            }
    }
# The figures are numbers.
review-figures = Show the figures
review-method = The expert bot plays the round out many times from each choice, knowing only what that player knew.
review-options = The options at move { $move }
# This and the next two head narrow columns.
review-at-move = At move { $move }
review-average = Average score
# The margin of error.
review-error = Give or take
# $move is a small picture of a card, or the word for a pass.
review-chosen = { $move } (chosen)
# The title of a graph.
review-plot = Expected score at each choice
# Describes that graph to a screen reader. A round always has several moves.
review-plot-label =
    { $moves ->
       *[other]
            { $costly ->
                [one] Expected score over { $moves } moves, with { $costly } costly choice
               *[other] Expected score over { $moves } moves, with { $costly } costly choices
            }
    }
# A noun, at the start of that graph's axis.
review-deal = Deal
# Explains a dot on that graph.
review-legend = Costly: a drop from the best

## The check of a deal

# The dealing of a round's cards.
fair-title = The deal
fair-preset = The host chose these cards, so there is no shuffle to verify.
fair-offer = Your browser can repeat the shuffle, to see that nobody picked the cards.
fair-verify = Verify this deal
fair-right = The deal is verified.
fair-right-text = The server fixed its shuffle beforehand, and these are the cards that it gives.
fair-wrong = The deal does not match.
fair-wrong-text = It is not the one that the server had promised.
fair-unsure = The deal cannot be fully checked.
fair-unsure-text = What could be checked is right.
fair-details = What was checked
# $claim is a sentence that the check found to be untrue.
fair-false = False: { $claim }
# The random number that decides a shuffle. This and the next two each label a long code.
fair-seed = Seed
# A hash of the seed, published beforehand.
fair-commitment = Commitment
fair-tournament = The tournament’s commitment
fair-entropy =
    { $count ->
        [one] { $count } player added randomness of their own.
       *[other] { $count } players added randomness of their own.
    }


## Tournaments and leagues

# A tournament is played in stages, and in each stage every entrant plays one game at one of several tables. A league
# is a tournament with a schedule, such as a family's weekly game. Its stages are called games, and one run of them is a
# season. A game has one or more rounds, each of which is one deal. The organiser is the person who runs it.

# The facts under a tournament's name, with " · " between them. A line never breaks at a space inside one of these, so
# keep each under about 30 letters.

# $season is its number, from 1.
league-season = Season { $season }
league-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
cup-entrants =
    { $count ->
        [one] { $count } entrant
       *[other] { $count } entrants
    }
# How many entrants have not left or been withdrawn.
cup-still-in =
    { $count ->
       *[other] { $count } still in
    }
# The same count, once the tournament has ended.
cup-stayed =
    { $count ->
       *[other] { $count } stayed to the end
    }
# The season has $count games, and each game has $rounds rounds.
league-length =
    { $count ->
        [one]
            { $rounds ->
                [one] { $count } game of { $rounds } round
               *[other] { $count } game of { $rounds } rounds
            }
       *[other]
            { $rounds ->
                [one] { $count } games of { $rounds } round
               *[other] { $count } games of { $rounds } rounds
            }
    }
# The tournament has $count stages, and each of its games has $rounds rounds.
cup-length =
    { $count ->
        [one]
            { $rounds ->
                [one] { $count } stage of { $rounds } round
               *[other] { $count } stage of { $rounds } rounds
            }
       *[other]
            { $rounds ->
                [one] { $count } stages of { $rounds } round
               *[other] { $count } stages of { $rounds } rounds
            }
    }
# $count is the number of players at each table, 3 to 8.
cup-table-size =
    { $count ->
       *[other] tables of { $count }
    }
# The time allowed for each turn. $duration is such as "5 minutes".
cup-turn-time = { $duration } a turn
# Stands in for the name of the game, when its rules match no named game.
cup-house-rules = house rules
cup-for-bots = for bot accounts
# Describes the tournament.
cup-private = private
# $name is the organiser. This fact may break across lines.
cup-run-by = run by { $name }

# How far a tournament has got. $stage is the number of a stage or a league's game, and $stages is the total.

league-in-play = Game { $stage } of { $stages } is being played
league-game-over = Game { $stage } of { $stages } is over
# $time is such as "Sunday 14 March at 19:00".
league-starts = Game { $stage } of { $stages } starts on { $time }
cup-called-off = Called off
# $winners is a list of names, and $count is how many people won.
cup-won-by =
    { $count ->
       *[other] Won by { $winners }
    }
# The last item in a long list of winners: "Ann, Bo, Cy and 2 others".
cup-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
cup-no-winner = Finished, with no winner
# $time is such as "14 Mar, 19:00".
cup-starts = Starts { $time }
cup-waiting = Waiting for the organiser to start it
cup-in-play =
    { $count ->
        [one] Stage { $stage } of { $stages } · { $count } table in play
       *[other] Stage { $stage } of { $stages } · { $count } tables in play
    }
cup-stage-over = Stage { $stage } of { $stages } is over
cup-stage-held = Stage { $stage } of { $stages } is over · the organiser starts the next

# Why a tournament or a league's season ended early. "It" is the tournament or the season.

cup-end-organiser = The organiser ended it early.
cup-end-gone = It could not go on, because its organiser is gone.
cup-end-few = It could not go on with fewer than two entrants.
cup-end-expired = It waited 60 days for the organiser to start a stage.
cup-end-early = It ended early.
cup-cancelled = The organiser cancelled it before the first stage.
league-cancelled = The organiser cancelled it before the first game.

# Being out of a tournament. The organiser removes someone for good. The server withdraws someone who is absent, and
# they may come back.

cup-removed = You have been removed from this tournament.
league-removed = You have been removed from this league.
cup-withdrawn = You were withdrawn from this tournament.
cup-absent = You were withdrawn from this tournament, because you missed a whole game.
# "Running" means one after another.
league-absent = You were withdrawn from this league, because you missed three games running.
entry-barred = You cannot enter it again.
league-return = Join again to play from the next game, with your points kept.
cup-return = Enter again to play from stage { $stage }, with your points kept.
entry-return-full = It is full now, but you can enter again if a place comes free.
league-return-late = The season’s last game has begun, so you can join again next season.
cup-return-late = Its last stage has begun, so it is too late to enter again.
cup-left = You left this tournament.
cup-not-entered = You are no longer entered in this tournament.

# A tournament that cannot be shown, and an invite link that has stopped working

cup-missing-title = That tournament cannot be shown
cup-missing = There is no such tournament, or it is private and you are not in it.
cup-missing-yours = If it is yours, sign in on this device.
cup-sign-in = Sign in
cup-hidden = It is private, so only those in it can see how it goes.
# A button. To enter is to become an entrant.
cup-enter-again = Enter again
cup-see-others = Other tournaments
entry-dead-title = This invite link no longer works
entry-dead = The tournament has begun its last stage, or has ended.
entry-dead-weekly = If it is a weekly game, this same link will work again when its next season starts.
entry-sign-in = Sign in, if you are in it
cup-how-to-play = How to play

# Entering and leaving

cup-enter = Enter the tournament
league-join = Join the league
league-join-again = Join again
cup-leave = Leave the tournament
league-leave = Leave the league
# The user will be given no seat in later games.
entry-leave-warning = You will be seated no more.
entry-leave-game = Your present game goes on until you leave that too.
entry-invited = You are invited to play.
# A button that refuses an invitation.
entry-decline = Decline
entry-declined = You declined the invitation.
entry-entered = You are entered. This page takes you to your table when the next stage starts.
entry-no-more = No further stage will start, so you have no game to come.
league-closed = The season’s last game has begun, so you can join next season.
cup-closed = The last stage has begun, so entries are closed.
entry-bots-only = This tournament is for bot accounts, which enter it through the API.
entry-full = The tournament is full.
entry-forced = To keep the game moving, a turn that leaves you no choice is played for you.
# To sit out is to skip one game and stay in the league. "Cannot make" means cannot attend.
entry-may-sit-out = You can sit out any game that you cannot make.
entry-late = If you enter, you will play from stage { $stage }.
entry-go-to-table = Go to your table

# Lists of tournaments

cup-list-title = Tournaments
# This and the next two are headings over lists of tournaments.
cup-list-yours = Yours
cup-list-open = Open to all
cup-list-finished = Finished
cup-list-empty = No public tournament is under way.
weekly-link = Start a weekly game
cup-new = New tournament
cup-invitations = Invitations
cup-list-out = Tournaments that you are out of
entry-invites-you = { $name } invites you to play.
# A button that accepts an invitation.
entry-join = Join
# This and the next name those buttons for a screen reader, and should contain the button's own word. $name is the
# tournament.
entry-join-named = Join { $name }
entry-decline-named = Decline { $name }

# A tournament's page and its tables

# The heading over the invite link.
cup-link-title = Bring people in
cup-link-note = Anyone with the link can enter, with no signup.
# The heading over the organiser's buttons.
organise-title = You run this
cup-tables = Tables
league-games = Games
# This and the next label a menu of stages or games.
cup-which = Which tables
league-which = Which game
# In that menu: the tables whose games have not ended.
cup-unfinished = Still in play
cup-no-tables = No table is in play.
cup-stage = Stage { $number }
league-game = Game { $number }
cup-table = Table { $number }
cup-round = Round { $round } of { $rounds }
# How long the table has waited for the player whose turn it is, such as "5 minutes". It follows " · ".
cup-waited = waited { $duration }
# Said of the player whose turn it is. It follows " · ".
cup-missed =
    { $count ->
        [one] has missed { $count } turn
       *[other] has missed { $count } turns
    }

# Standings. Points are earned by beating other players, and decide the rank. The score is what was scored in the games
# themselves. The two need different words.

standings-title = Standings
standings-this-season = This season
standings-all-seasons = All seasons
standings-big = Show on a big screen
standings-download = Download as a spreadsheet
standings-how = How points are earned
standings-how-points = In each game you earn 2 points for every player you beat, and 1 for a draw.
standings-how-score = Your score is what you scored in the games themselves. It breaks a tie.
standings-how-missed = A game that you leave, or miss altogether, earns no points and cannot raise your score.
standings-all-title = Standings over all seasons
standings-empty = Nobody has entered yet.
standings-player = Player
# This and the next two head narrow columns. Keep each word under about 9 letters.
standings-points = Points
# Points per game.
standings-per-game = Per game
standings-score = Score
# Only the number is drawn. A screen reader reads the rest. Do not choose a variant by $rank.
standings-rank = Rank { $rank }
# This and the next five are notes under a player's name, with " · " between them.
standings-you = you
standings-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
standings-no-games = no games
# $score has a sign, such as "+12". The space does not break.
standings-own-score = score{ "\u00A0" }{ $score }
standings-removed = removed
standings-withdrawn = withdrawn
# A very short unit, drawn small after a number of points on the big screen. $count is that number.
standings-pts =
    { $count ->
       *[other] pts
    }
standings-big-label = Standings: rank, player, points and score
standings-see-all = All the standings
standings-back = Back to the tournament

# Seasons

league-past-winners = Past winners
league-earlier = Show earlier seasons
league-earlier-hidden = Earlier seasons are shown only to people who have joined.
league-over = This season is over
league-go-to-season = Go to season { $season }
league-no-next = The next season has not been started.
# A heading for the organiser of a tournament that has ended.
cup-play-again = Play it again
league-succeed = The organiser can no longer run it. Whoever starts the next season will take over.
league-next-note = The next season has the same people, settings and link. Points start from zero.
league-start-next = Start the next season

# A league's page. To sit out is to skip one game. Time off is a holiday that a player sets in their account.

league-link-title = Send this link
league-link-note = Anyone with the link can join, with no signup. It stays the same every season.
league-next-game = Next game
# $time is such as "14 Mar, 19:00".
league-you-away = You have time off until { $time }, so you will sit this game out.
league-you-out = You are sitting this game out, and are back in for the one after.
league-you-in = You are in. This page takes you to your table when the game starts.
# A button: the user cannot attend the next game.
league-sit-out = I can’t make it
# A button: the user will play the next game after all.
league-count-in = Count me in
league-calendar = Add to calendar
league-change-away = Change my time off
league-overrun = If the present game has not ended by then, the next one waits for a later date.
# This and the next are headings over the people who will play the next game, and those who will not.
league-playing = Playing
league-sitting-out = Sitting out
# Follows a name. $time is such as "14 Mar, 19:00".
league-away-until = Away until { $time }
league-partial = Only the people who are shown in the standings are listed here.
league-needs-two = A game needs two people. With fewer it is skipped, and the league goes on.

# What an organiser can do

organise-settings-title = Settings and invitations
# A button that cancels a tournament or a season before it begins.
organise-call-off = Call it off
cup-call-off-warning = The tournament will be cancelled for everyone.
cup-end = End after this stage
cup-end-warning = Stage { $stage } will be the last, and its games still count.
# $count is 0 or 1.
organise-too-few =
    { $count ->
       *[other] A stage needs 2 entrants, and you have { $count }.
    }
organise-waits =
    { $count ->
        [one] The next stage waits for { $count } table. Each below says whose turn it is.
       *[other] The next stage waits for { $count } tables. Each below says whose turn it is.
    }
organise-start = Start stage { $stage }
# A button that puts an entrant out of the tournament.
organise-remove = Remove
organise-remove-named = Remove { $name }
organise-remove-warning = { $name } (@{ $username }) will be seated no more, and cannot enter again or win. If they are in a game, a bot takes their seat at once, and it earns them no points.
league-start = Start a game now
league-start-warning = Everyone who is playing is seated at once, and the game counts for the season.
league-start-replaces = If the next game is due within an hour, this one replaces it. Otherwise that game still goes ahead.
league-call-off-warning = The season will be cancelled for everyone.
league-end = End the season
# $stage is the number of the game.
league-end-warning = Game { $stage } will be the season’s last. You can then start a new season.
organise-not-yours = Only the organiser can change the settings.
organise-ended = It has ended, so its settings can no longer be changed.
# $name is the tournament.
organise-back = Back to { $name }
# A button.
organise-invite = Invite
organise-invite-label = Invite by username
organise-invite-hint = Each person’s username is on their Account page. Anyone else can use the link.
organise-one-name = Give one username at a time.
organise-no-user = Nobody has the username { $username }.
organise-unanswered = Waiting for an answer
# A button that takes back an invitation.
organise-withdraw = Withdraw
# $name is the person who was invited.
organise-withdraw-named = Withdraw the invitation to { $name }
organise-heir-title = Let someone else run it
# A button that makes someone else the organiser.
organise-hand-over = Hand over
organise-heir = New organiser
organise-heir-note = The new organiser takes over the settings, and starts the next season.
organise-no-heir = You can hand over once someone else has joined.
organise-heir-warning = { $name } will be the organiser, and only they can hand it back.
organise-handed-over = { $name } is now the organiser.

# The forms that open and change a tournament. Menus are narrow, so keep their choices under about 16 letters.

cup-new-advice = For an evening, give a turn a minute. For a season, give it days.
# A button that creates the tournament.
cup-open = Open the tournament
cup-name = Tournament name
# Labels the number of stages.
cup-stages = Stages
cup-stages-hint = Everyone plays one game in each.
# Labels a menu of the next two.
cup-advance = Later stages start
cup-advance-auto = At once
cup-advance-manual = When I say
cup-visibility = Who can enter and watch
cup-more = More settings
cup-seats = Seats at a table
cup-rounds = Rounds in a game
# In a menu: as many rounds as there are seats.
cup-rounds-usual = One a seat
# Labels a menu of the next two.
cup-pairing = Who sits together
cup-pairing-swiss = By standings
# People who have not yet played each other.
cup-pairing-mix = New faces
# Labels a menu of the next two.
cup-pool = Who plays
cup-pool-people = People
cup-pool-bots = Bot accounts
# Labels a date and time.
cup-first-stage = First stage starts
cup-first-stage-hint = Leave this empty to start it yourself.
# Labels a menu of the next two.
cup-spare = Spare seats
cup-spare-bots = Bots take them
cup-spare-empty = Stay empty
cup-spare-hint = A table always has at least three players, with bots if need be.
# Labels a menu of the next two: whether a game waits for a player who is on holiday.
cup-time-off = Wait for time off
cup-time-off-no = No
cup-time-off-yes = Yes
cup-time-off-hint = A game that waits for someone holds up the next stage for everyone.
league-time-off-hint = A game that waits for someone may put off the next game for everyone.
# Two example usernames. A username has only the letters a to z, digits, "_" and "-".
cup-invite-example = carol, dave
cup-invite-hint = Each person’s username is on their Account page. You also get a link to send.
organise-settings = Settings
# The tournament's name.
organise-name = Name
league-stages = Games in the season
organise-rules = House rules
league-pace-advice = To play in an evening, choose 3 rounds and 5 minutes for a turn. To play over the week, choose 1 round and 8 hours, and wait for time off.
# A forced move is a turn that leaves the player no choice.
league-pace-forced = Forced moves are made automatically for people who join while a turn is an hour or longer. A change here does not alter that for those who have already joined.
organise-begun = A game that has already begun keeps the settings that it began with.
organise-save = Save the changes
organise-saved = The changes are saved.

# Starting a weekly game, which is a league, and choosing when it plays

weekly-title = A weekly game
weekly-about = Pick a time, and send one link. Each week’s game then starts by itself.
weekly-name = Name of your league
weekly-name-example = The family league
weekly-pace = How will you play?
weekly-evening = Together, in an evening
weekly-evening-about = You play three rounds at one sitting, with up to 5 minutes for a turn.
weekly-week = Over the week
weekly-week-about = You play one round, looking in a few times a day, with up to 8 hours for a turn. When you have no choice, your move is made automatically, except in Shichi Narabe.
weekly-note = A season lasts 12 weeks. Only people who have your link can join.
weekly-start = Start the weekly game
# A day of the week.
weekly-day = Day
weekly-days = Days
weekly-no-day = Choose at least one day.
# A time of day.
weekly-time = Time
weekly-often = How often
weekly-every =
    { $count ->
        [1] Every week
       *[other] Every { $count } weeks
    }
weekly-zone = Time zone
weekly-zone-hint = Everyone is shown the time by their own clock.
# Headings in the menu of time zones. America is both continents. Any other $region is a code, such as "UTC".
weekly-region =
    { $region ->
        [Africa] Africa
        [America] America
        [Antarctica] Antarctica
        [Arctic] Arctic
        [Asia] Asia
        [Atlantic] Atlantic
        [Australia] Australia
        [Europe] Europe
        [Indian] Indian Ocean
        [Pacific] Pacific
       *[other] { $region }
    }

