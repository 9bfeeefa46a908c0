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
  /** For each player, the step of each bound pair; its two pawns are in `pawns` too. Absent if there are none. */
  bound?: number[][];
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
  | 'needs_entering_throw'
  | 'would_overshoot'
  | 'gate_closed'
  | 'own_pawn_in_the_way'
  | 'already_home'
  | 'binding_needs_two'
  | 'pair_needs_even_throw'
  | 'pair_in_the_way';

export type GameEvent = { player: number } & (
  | { type: 'opening_throw'; throw: number }
  | { type: 'opening_tie' }
  | { type: 'starts' }
  | { type: 'threw' | 'void_throw' | 'forfeited'; throw: number }
  | { type: 'bust'; count: number }
  | { type: 'moved'; from: number; throw: number; to: number; pair?: true }
  | { type: 'pair_bound'; to: number }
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
  /** Two pawns go together. */
  pair?: true;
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
  /** The secret seed of checked dice, once the game is over. */
  seed?: string;
}

/** What anyone needs to check a game's dice, in hex. docs/dice.md gives the scheme. */
export interface DiceProof {
  hash: string;
  values: string[];
  seed?: string;
}

export interface Snapshot {
  type: 'snapshot';
  table: string;
  game: GameInfo;
  players: Player[];
  /** The players that this browser acts for. */
  yours: number[];
  dice: 'seeded' | 'manual' | 'checked';
  proof?: DiceProof;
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

export type Pace = 'live' | 'slow';
export type Reaction = 'clap' | 'laugh' | 'wow' | 'sad' | 'luck' | 'thanks';

export interface RoomSeat {
  id: number;
  name: string;
  colour: Colour;
  bot?: string;
  yours: boolean;
  host: boolean;
  connected: boolean;
  /** The others may now let a bot stand in. */
  silent: boolean;
  /** An imposed stand-in ends by itself when the player enters the room again. */
  stand_in: 'none' | 'asked' | 'imposed';
  wins: number;
  /** Its browser has added a value to `next_dice`. */
  contributed: boolean;
  /** Its index among the players of `table`. */
  player: number | null;
}

/** The whole of a room, sent again whenever any of it changes. */
export interface Room {
  type: 'room';
  /** Eight digits. */
  room: string;
  /** The rules of the game in play, or else of the next. */
  game: GameInfo;
  pace: Pace;
  /** 0 for no turn clock. */
  turn_seconds: number;
  /** Whether the coach may speak during a game. */
  hints: boolean;
  you_host: boolean;
  you_are_barred: boolean;
  /** How many guests the host has removed. */
  barred: number;
  /** Connections, watchers included. */
  present: number;
  /** The current or last game. */
  table: string | null;
  /** How many have been started. `start` gives it as `after`. */
  games: number;
  playing: boolean;
  seats: RoomSeat[];
  /** The last twenty things done to seats, oldest first. */
  notices: { number: number; kind: 'removed' | 'stand_in' | 'reissued' | 'moved'; name: string }[];
  /** For the next game to start. */
  next_dice: DiceProof;
}

export interface RoomSummary {
  room: string;
  game: GameInfo;
  seats: { name: string; colour: Colour }[];
  playing: boolean;
  your_turn: boolean;
}

export type Push = Snapshot | Update | Room | { type: 'reaction'; seat: number; reaction: Reaction };

export interface Welcome {
  games: GameInfo[];
  bots: string[];
  max_name_length: number;
  /** `game` is null for a name with no rules of its own, which leads to the first of `games`. */
  names: { name: string; from: string; game: string | null }[];
  /** Absent where there is no server. `shared_address` is how other devices at home reach it, if they can. */
  rooms?: { shared_address: string | null; kept_days: number };
}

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

/** Something true of a move. A `chance` is that of being cut in the opponents' next turns, from 0 to 1. */
export type Remark =
  | {
      type: 'finishes' | 'opens_gate' | 'home' | 'enters' | 'binds' | 'goes_inside' | 'safe' | 'out_of_reach';
    }
  | { type: 'cuts' | 'may_cut'; victim: number; count: number }
  | { type: 'escapes' | 'risks'; chance: number }
  | { type: 'loses_throws'; count: number };

export interface Hint {
  /** From a solution, and not an estimate. */
  exact: boolean;
  /** Best first. `win` is the mover's chance of coming first. */
  moves: (MoveChoice & { win: number; remarks: Remark[] })[];
}

export interface Mistake {
  /** Counts throws and moves from 0, but not the opening throws. */
  action: number;
  player: number;
  loss: number;
  /** Before the move. */
  position: Position;
  played: LegalMove;
  better: LegalMove;
}

export interface Review {
  exact: boolean;
  /** start + luck - loss + gifts = end. Gifts come from the others' choices. */
  players: { start: number; luck: number; loss: number; gifts: number; end: number; decisions: number }[];
  /** Worst first; at most five for each player. */
  mistakes: Mistake[];
  /** Each player's chance at the start, and after each action. */
  chances: number[][];
}

type Nothing = Record<never, never>;
type AtTable = { table: string };
type Looks = { name?: string; colour?: Colour };
type AtSeat = { seat: number };
type Contribution = { hash: string; value: string };
type Command = AtTable & { after: number };

/** Each request's parameters, and what its reply holds. */
export interface Requests {
  hello: [{ protocol: number; token: string }, Welcome];
  describe: [{ rules: RulesChoice }, { game: GameInfo }];
  /** The median length of `games` games between bots. */
  sample: [{ rules: RulesChoice; players: number }, { games: number; throws: number; moves: number }];
  /** A rules file's bytes, at most 65,536 of them. */
  read_rules: [{ bytes: number[] }, { game: GameInfo }];
  write_rules: [{ rules: RulesChoice }, { text: string }];
  /** Whether `perfect` can play these rules, for two players on opposite sides. */
  solved: [{ rules: RulesChoice }, { solved: boolean }];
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
  hint: [Command, Hint];
  danger: [Command, { pawns: { player: number; step: number; chance: number }[] }];
  review: [AtTable, Review];

  /** Its maker is the host, and has the first seat. */
  open_room: [Looks & { rules?: RulesChoice }, { room: string }];
  rooms: [Nothing, { rooms: RoomSummary[] }];
  qr: [{ text: string }, { rows: string[] }];
  /** A connection is in one room at a time, and the requests below are about that room. */
  enter: [{ room: string }, Nothing];
  leave: [Nothing, Nothing];
  /** `holding` is how many seats this browser has already, so that a repeated request takes no more. */
  sit: [Looks & Partial<Contribution> & { holding?: number }, Nothing];
  contribute: [Contribution, Nothing];
  add_bot: [Looks & { bot: string }, Nothing];
  change_seat: [AtSeat & Looks, Nothing];
  remove_seat: [AtSeat, Nothing];
  configure: [
    { rules?: RulesChoice; pace?: Pace; turn_seconds?: number; hints?: boolean; readmit?: boolean },
    Nothing,
  ];
  /** The host starts the first game, and any player a later one. */
  start: [{ after: number }, AtTable];
  react: [{ reaction: Reaction }, Nothing];
  stand_in: [AtSeat, Nothing];
  take_back: [AtSeat, Nothing];
  /** For one's own seat, or by the host for a disconnected one. The key works once. */
  seat_link: [AtSeat, { key: string }];
  claim: [{ key: string }, Nothing];
}

export interface Refusal {
  code: string;
  field: string;
  /** In English. */
  message: string;
}

export type Reply = { type: 'reply'; id: number } | ({ type: 'error'; id?: number } & Refusal);
