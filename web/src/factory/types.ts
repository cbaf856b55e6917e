/** The server's types for this game, with names for their unions. */
import type * as Api from "../../generated/api";

export type {
  Advice,
  AdviceQuestion,
  Choice,
  Edge,
  Fault,
  Hand,
  Inspection,
  Line,
  Machine,
  Options,
  Paint,
  Pipe,
  PlayerView,
  Position,
  SeatStory,
  Solution,
  Story,
  Supply,
  Task,
  View,
} from "../../generated/api";

export type HintStep = Api.Task["hints"][number];
export type GameId = NonNullable<Api.Position["game"]>;
export type EditionName = NonNullable<Api.Position["edition"]>;
export type Cell = string;
export type Side = Api.Edge["side"];
export type Color = NonNullable<Api.Paint["colors"][number]>;
export type Piece = Api.Position["pieces"][number];
export type Reservoir = Api.OutputReservoir | Api.BlackReservoir;
export type Solid = Exclude<Piece, Api.Pipe>;
export type FloorSpec = Api.Position["floor"];
