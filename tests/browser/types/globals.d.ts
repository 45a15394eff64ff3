// The names that the JSDoc in api/web uses. `scripts/generate-clients` writes the imported file.

import type { components } from "../../../examples/sevens.js";

type Schemas = components["schemas"];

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
    type Page<T> = Omit<Schemas["GamePage"], "items"> & { items: T[] };
    type Analysis = Schemas["Analysis"];
    type App = Schemas["App"];
    type BotAccount = Schemas["BotAccount"];
    type DeviceRequest = Schemas["DeviceRequest"];
    type Grant = Schemas["Grant"];
    type PublicApp = Schemas["PublicApp"];
    type Opponent = Schemas["Opponent"];
    type Rating = Schemas["Rating"];
    type Autoplay = Schemas["Autoplay"];
    type BotLevel = Schemas["BotLevel"];
    type Card = Schemas["Card"];
    type Choice = Schemas["Choice"];
    type Credentials = Schemas["Credentials"];
    type Delivery = Schemas["Delivery"];
    type Event = Schemas["Event"];
    type Game = Schemas["Game"];
    type Hint = Schemas["Hint"];
    type Invitation = Schemas["Invitation"];
    type Layout = Schemas["Layout"];
    type LedgerEntry = Schemas["LedgerEntry"];
    type Me = Schemas["Me"];
    type Move = Schemas["Move"];
    type MoveOption = Schemas["MoveOption"];
    type NewGame = Schemas["NewGame"];
    type NewMove = Schemas["NewMove"];
    type Notice = Schemas["Notice"];
    type NoticeType = Schemas["NoticeType"];
    type Problem = Schemas["Problem"];
    type QuickMatch = Schemas["QuickMatch"];
    type RankedStats = Schemas["RankedStats"];
    type Record = Schemas["Record"];
    type Recover = Schemas["Recover"];
    type RecoveryCode = Schemas["RecoveryCode"];
    type Round = Schemas["Round"];
    type RoundResult = Schemas["RoundResult"];
    type Scope = Schemas["Scope"];
    type Seat = Schemas["Seat"];
    type SeatResult = Schemas["SeatResult"];
    type SeatUpdate = Schemas["SeatUpdate"];
    type Server = Schemas["Server"];
    type Session = Schemas["Session"];
    type Start = Schemas["Start"];
    type Stats = Schemas["Stats"];
    type Standing = Schemas["Standing"];
    type Tournament = Schemas["Tournament"];
    type NewTournament = Schemas["NewTournament"];
    type Token = Schemas["Token"];
    type User = Schemas["User"];
    type VariantFacts = Schemas["VariantFacts"];
    type Webhook = Schemas["Webhook"];
  }
}
