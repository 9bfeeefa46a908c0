// The table protocol, as types. docs/protocol.md describes it.

export const PROTOCOL_VERSION = 1;
export const OFF_BOARD = -1;

export type Colour = 'red' | 'blue' | 'green' | 'yellow' | 'purple' | 'orange';
export type DiceKind = 'four-shells' | 'six-shells' | 'die' | 'long-dice';

export interface Rules {
  name: string;
  board: string[];
  path: 'spiral' | 'laps';
  direction: 'anticlockwise' | 'clockwise';
  doorstep: boolean;
  pawns: number;
  dice: DiceKind;
  flat_up: number;
  again_on: number[];
  void: number[];
  bust_after: number;
  spend: 'banked' | 'at-once';
  enter_on: number[];
  forfeit: boolean;
  stacking: 'safe' | 'inner' | 'anywhere';
  cut_when: 'each-move' | 'end-of-hand';
  cut_bonus: 'each' | 'once' | 'none';
  gate: 'wait' | 'circle' | 'open';
  play_on: boolean;
  pairs: boolean;
}

/** A named game's id, or the keys of a rules file. */
export type RulesChoice = string | (Partial<Rules> & { based_on?: string });

export interface Square {
  /** Row 0 is the far side, and seat 0 the near one. Doorsteps lie outside, at -1 or `size`. */
  row: number;
  column: number;
  /** 0 is the outer ring, rising inward; -1 is a doorstep. */
  ring: number;
  safe: boolean;
  /** Drawn with an X. */
  marked: boolean;
}

export interface Geometry {
  size: number;
  /** The last step, which is the centre. */
  home: number;
  /** The last step of the outer ring. */
  checkpoint: number;
  squares: Square[];
  /** For each of the four seats, and each step: an index into `squares`. */
  paths: number[][];
}

export interface GameInfo {
  /** Null for house rules. */
  id: string | null;
  rules: Rules;
  board: Geometry;
  odds: { throw: number; odds: number }[];
}

/** A player is an index into `seats`. */
export interface Position {
  seats: number[];
  pawns: number[][];
  open: boolean[];
  turn: number;
  phase: 'throw' | 'move' | 'over';
  hand: number[];
  streak: number;
  owed: number;
  ranking: number[];
}

export interface Player {
  name: string;
  colour: Colour;
  seat: number;
  /** Absent for a person. */
  bot?: string;
}

export type Reason =
  'needs_entering_throw' | 'would_overshoot' | 'gate_closed' | 'own_pawn_in_the_way' | 'already_home';

export type GameEvent = { player: number } & (
  | { type: 'opening_throw'; throw: number }
  | { type: 'opening_tie' }
  | { type: 'starts' }
  | { type: 'threw' | 'void_throw' | 'forfeited'; throw: number }
  | { type: 'bust'; count: number }
  | { type: 'moved'; from: number; throw: number; to: number }
  | { type: 'cut'; victim: number; count: number; from: number; to: number }
  | { type: 'throw_lost'; throw: number; count: number; reason: Reason }
  | { type: 'finished'; place: number }
  | { type: 'throw_again' | 'gate_opened' | 'stalemate' | 'bonus_turn' | 'turn' | 'game_over' }
);

/** One throw or one move, and all that it caused. */
export interface Entry {
  events: GameEvent[];
  /** For a throw: 1 (flat side up) or 0 for each shell, or the pips of each die. */
  faces?: number[];
}

/** An entry with what is needed to animate it. */
export interface Frame extends Entry {
  /** For a move: each step that the pawn touches after `from`, ending with `to`. */
  path?: number[];
  position: Position;
}

export interface MoveChoice {
  from: number;
  throw: number;
}

export interface LegalMove extends MoveChoice {
  to: number;
  path: number[];
  safe: boolean;
  /** For each player, the pawns that can be cut on the landing square. */
  victims: number[];
}

export interface BlockedMove extends MoveChoice {
  reason: Reason;
}

/** What can be done now. */
export interface TableState {
  /** Rises with every change. A command gives it as `after`. */
  version: number;
  position: Position;
  /** Who throws or moves next, in the opening too. */
  actor: number;
  in_opening: boolean;
  /** The next throw needs a `value`, from real dice. */
  needs_value: boolean;
  moves: LegalMove[];
  blocked: BlockedMove[];
  /** Whose move `undo` would take back. */
  undo_by: number | null;
}

export interface Snapshot {
  type: 'snapshot';
  table: string;
  game: GameInfo;
  players: Player[];
  /** The players that this browser acts for. */
  yours: number[];
  dice: 'seeded' | 'manual';
  /** The whole game so far, oldest first. */
  entries: Entry[];
  /** Each undo, with the number of entries that it left. */
  undos: { player: number; at: number }[];
  state: TableState;
}

export interface Update {
  type: 'update';
  table: string;
  frame: Frame;
  state: TableState;
}

export type Push = Snapshot | Update;

export interface TableSummary {
  table: string;
  game: GameInfo;
  players: Player[];
  position: Position;
  /** Seconds since 1970. */
  updated: number;
}

export interface Setup {
  rules: RulesChoice;
  /** In seat order. */
  players: Player[];
  dice?: 'seeded' | 'manual';
  /** Begins here, with no opening throws. */
  start?: Position;
  /** Kept out of `list`, and deleted after a day. */
  scratch?: boolean;
}

type Nothing = Record<never, never>;
type AtTable = { table: string };
type Command = AtTable & { after: number };

/** Each request's parameters, and what its reply holds. */
export interface Requests {
  hello: [
    { protocol: number; token: string },
    { games: GameInfo[]; bots: string[]; max_name_length: number },
  ];
  describe: [{ rules: RulesChoice }, { game: GameInfo }];
  list: [Nothing, { tables: TableSummary[] }];
  create: [Setup, AtTable];
  import: [{ text: string }, AtTable];
  rematch: [AtTable, AtTable];
  delete: [AtTable, Nothing];
  export: [AtTable, { text: string }];
  replay: [AtTable, { game: GameInfo; players: Player[]; start: Position; frames: Frame[] }];
  /** A connection watches one table at a time. A snapshot comes before the reply. */
  watch: [AtTable, Nothing];
  unwatch: [Nothing, Nothing];
  throw: [Command & { value?: number }, Nothing];
  move: [Command & MoveChoice, Nothing];
  undo: [Command, Nothing];
  ping: [Nothing, Nothing];
}

export interface Refusal {
  code: string;
  field: string;
  /** In English. */
  message: string;
}

export type Reply = { type: 'reply'; id: number } | ({ type: 'error'; id?: number } & Refusal);
