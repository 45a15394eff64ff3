### Every word that a player reads, in English. docs/languages.md says how to translate it.

## The language itself

# In the list of languages, in the language's own words.
language-name = English
# Other tags that this catalogue serves, with spaces between them, or { "" }.
language-also-for = { "" }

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

# (end of the table)

## Accounts, forms and refusals

# (end of accounts, forms and refusals)

## Finding games, history and help

## The front page

# The main heading: the game's name.
home-title = Sevens
home-pitch = Build out from the sevens, hold the others up, and be the first to empty your hand.
# A button.
home-play = Play against bots
# Under that button. A sentence about the stake follows.
home-terms = No signup. One private, unrated round against three bots.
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
home-help-text = Four rules. It takes a minute to learn.
# $api is a link, whose text is the next message.
home-footer = Chips are play money. Programmers can build their own bots and apps with { $api }.
home-api = the API

## Settings that several forms share. A menu's options must fit a phone: about 14 letters.

setting-help = How to play
# The label of the choice between Fan Tan, Badam Satti and the others.
setting-game = Game
# This and the next three are the names of games.
setting-fan-tan = Fan Tan
# Played for finishing positions: first, second and so on.
setting-for-places = For places
setting-badam-satti = Badam Satti
setting-shichi-narabe = Shichi Narabe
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
# The label of the next two options: when a player may pass.
setting-passing = Passing
# Only when no card fits.
setting-when-stuck = When stuck
# A player may pass $passes times, and is out of the round if they need one more.
setting-passes =
    { $passes ->
       *[other] { $passes }, or bust
    }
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
help-time = Take your time
# $time is a length of time, such as "3 days".
help-turn-length = A turn may last { $time }.
help-turn-days = A turn may last days.
# Follows one of those two, so "it" is a turn's time.
help-timeout = If it runs out, a bot moves for you, and after two in a row autoplay takes over. Queue your next cards, and nobody has to wait.
help-keyboard = With a keyboard
help-keyboard-text = Tab and the arrow keys go between the cards that fit, and Enter plays one.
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
ranks-bots-rule = A game is rated here if anyone may watch it, its deal is not preset, and every seat has a bot account of a different owner.
ranks-method = Everyone starts near 1500, and climbs by finishing ahead of others. New players are listed last until they have played 10 rated games and met 10 different opponents.
ranks-nobody = Nobody has a rating yet
ranks-find = Find a game
ranks-sign-up = Sign up to be rated
ranks-no-bots = No bot has a rating yet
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
replay-winner =
    { $who ->
        [you] You win round { $round }
       *[other] { $name } wins round { $round }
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
# $card is a small picture of a card, here and below. "Queued" means chosen in advance, and "for" means on behalf of.
review-played =
    { $by ->
        [queue]
            { $who ->
                [you] You played { $card } (queued)
               *[other] { $name } played { $card } (queued)
            }
        [bot]
            { $who ->
                [you] A bot played { $card } for you
               *[other] A bot played { $card } for { $name }
            }
        [timeout]
            { $who ->
                [you] Out of time: a bot played { $card } for you
               *[other] Out of time: a bot played { $card } for { $name }
            }
        [autoplay]
            { $who ->
                [you] Autoplay played { $card } for you
               *[other] Autoplay played { $card } for { $name }
            }
       *[player]
            { $who ->
                [you] You played { $card }
               *[other] { $name } played { $card }
            }
    }
review-passed =
    { $by ->
        [queue]
            { $who ->
                [you] You passed (queued)
               *[other] { $name } passed (queued)
            }
        [bot]
            { $who ->
                [you] A bot passed for you
               *[other] A bot passed for { $name }
            }
        [timeout]
            { $who ->
                [you] Out of time: a bot passed for you
               *[other] Out of time: a bot passed for { $name }
            }
        [autoplay]
            { $who ->
                [you] Autoplay passed for you
               *[other] Autoplay passed for { $name }
            }
       *[player]
            { $who ->
                [you] You passed
               *[other] { $name } passed
            }
    }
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

# (end of finding games, history and help)

## Tournaments and leagues

# (end of tournaments and leagues)
