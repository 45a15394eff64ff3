// The names that the JSDoc in api/web uses.

import type * as Models from "../../../clients/typescript/types/models.js";

declare global {
  /** Anything that can go inside an element. */
  type Child = Node | string | number | false | null | undefined | Child[];

  /** As much of Trusted Types as the table uses. TypeScript's own library lacks them. */
  interface Window {
    trustedTypes?: {
      createPolicy<Rules>(
        name: string,
        rules: Rules,
      ): Record<keyof Rules, (input: string) => string>;
    };
  }

  namespace Api {
    type Page<T> = Omit<Models.GamePage, "items"> & { items: T[] };
    type Analysis = Models.Analysis;
    type App = Models.App;
    type BotAccount = Models.BotAccount;
    type DeviceRequest = Models.DeviceRequest;
    type Grant = Models.Grant;
    type PublicApp = Models.PublicApp;
    type Opponent = Models.Opponent;
    type Rating = Models.Rating;
    type Autoplay = Models.Autoplay;
    type BotLevel = Models.BotLevel;
    type Card = Models.Card;
    type Choice = Models.Choice;
    type Credentials = Models.Credentials;
    type Delivery = Models.Delivery;
    type Event = Models.Event;
    type Game = Models.Game;
    type Hint = Models.Hint;
    type Invitation = Models.Invitation;
    type Layout = Models.Layout;
    type Leaderboard = Models.Leaderboard;
    type LedgerEntry = Models.LedgerEntry;
    type Mark = Models.Mark;
    type Me = Models.Me;
    type Move = Models.Move;
    type MoveOption = Models.MoveOption;
    type NewGame = Models.NewGame;
    type NewMove = Models.NewMove;
    type Notice = Models.Notice;
    type NoticeType = Models.NoticeType;
    type Problem = Models.Problem;
    type QuickMatch = Models.QuickMatch;
    type RankedStats = Models.RankedStats;
    type Record = Models.Record;
    type Recover = Models.Recover;
    type RecoveryCode = Models.RecoveryCode;
    type Round = Models.Round;
    type RoundResult = Models.RoundResult;
    type Scope = Models.Scope;
    type Seat = Models.Seat;
    type SeatResult = Models.SeatResult;
    type SeatUpdate = Models.SeatUpdate;
    type Server = Models.Server;
    type Session = Models.Session;
    type Start = Models.Start;
    type Stats = Models.Stats;
    type Standing = Models.Standing;
    type Tournament = Models.Tournament;
    type NewTournament = Models.NewTournament;
    type TournamentUpdate = Models.TournamentUpdate;
    type Schedule = Models.Schedule;
    type Day = Models.Day;
    type Token = Models.Token;
    type User = Models.User;
    type VariantFacts = Models.VariantFacts;
    type Webhook = Models.Webhook;
  }
}
