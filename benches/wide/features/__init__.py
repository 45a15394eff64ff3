"""Every feature, by subject."""

from . import (
    accounts,
    apps,
    commands,
    fixed,
    history,
    leagues,
    lists,
    notices,
    play,
    ratings,
    tournaments,
)

# Those that read the whole database come first, while it holds only the games that they count.
SUBJECTS = [
    commands.whole_database,
    history.feature,
    play.feature,
    lists.feature,
    ratings.feature,
    tournaments.feature,
    leagues.feature,
    accounts.feature,
    notices.feature,
    apps.feature,
    commands.feature,
    fixed.feature,
]
FEATURES = [feature for subject in SUBJECTS for feature in subject.features]
