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
league-succeed = The organiser’s account is gone. Whoever starts the next season will run it.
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
weekly-week-about = You play one round, looking in a few times a day, with up to 8 hours for a turn. When you have no choice, your move is made automatically.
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

# (end of tournaments and leagues)
