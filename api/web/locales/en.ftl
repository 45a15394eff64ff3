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

# (end of accounts, forms and refusals)

## Finding games, history and help

# (end of finding games, history and help)

## Tournaments and leagues

# (end of tournaments and leagues)
