import os

from sevens_client import AuthenticatedClient
from sevens_client.api.games import create_game
from sevens_client.api.play import make_move
from sevens_client.models import Game, NewGame, NewMove

client = AuthenticatedClient(os.environ["SEVENS_URL"], token=os.environ["SEVENS_TOKEN"])
game = create_game.sync(client=client, body=NewGame(bots=3))
# With only bots at the table, it is your turn until the game is over.
while isinstance(game, Game) and game.you and game.you.my_turn:
    card = game.you.legal[0] if game.you.legal else None
    move = NewMove(card=card, pass_=card is None, expected_version=game.version)
    game = make_move.sync(game.id, client=client, body=move)
print(f"Python: won by {game.winners}" if isinstance(game, Game) else game)
