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

# (end of finding games, history and help)

## Tournaments and leagues

# (end of tournaments and leagues)
