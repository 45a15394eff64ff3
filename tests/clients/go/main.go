// Plays a game against bots and lists the player's webhooks, through openapi-generator's client.
// test_generators.py generates that into ./openapi, beside a copy of this file.
package main

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"os"

	"player/openapi"
)

func must[T any](value T, _ *http.Response, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	config := openapi.NewConfiguration()
	config.Servers = openapi.ServerConfigurations{{URL: os.Getenv("SEVENS_URL")}}
	client := openapi.NewAPIClient(config)
	ctx := context.WithValue(context.Background(), openapi.ContextAccessToken, os.Getenv("SEVENS_TOKEN"))

	table := openapi.NewGameBody()
	table.SetBots(3)
	game := must(client.GamesAPI.CreateGame(ctx).GameBody(*table).Execute())
	// With only bots at the table, it is your turn until the game is over.
	for game.GetYou().MyTurn {
		move := game.GetYou().Moves[0]
		game = must(client.PlayAPI.MakeMove(ctx, game.Id).MoveBody(move).Execute())
	}
	fmt.Println(game.Id, game.Status, game.Winners)

	for _, webhook := range must(client.WebhooksAPI.ListWebhooks(ctx).Execute()).Items {
		fmt.Println(webhook.Id)
	}
}
