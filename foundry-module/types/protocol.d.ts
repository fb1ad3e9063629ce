/* Written by scripts/protocol_types.py from the daemon's models. Do not edit. */

export interface Protocol {
  upward: Hello | Presence | Sync | Walls | Request | Confirm | Ping;
  downward: Welcome | Lease | Frame | Fault | Pong;
  [k: string]: unknown;
}
/**
 * The first message of a connection.
 */
export interface Hello {
  type: "hello";
  protocol: number;
  version: string;
  code: string;
  world: string;
  user: string;
}
/**
 * This tab has lost Foundry's server, and gives up the lease; or has found it again.
 */
export interface Presence {
  type: "presence";
  in_foundry: boolean;
}
/**
 * What changed in Foundry. A part that is left out stays as it was.
 *
 * Only the holder of the lease sends it. On getting the lease it sends a snapshot: users and
 * scenes, then the tokens a few at a time, then the combats and the time with `ready`.
 */
export interface Sync {
  type: "sync";
  users?: UserData[] | null;
  scenes?: SceneData[];
  tokens?: TokenData[];
  /**
   * The UUIDs of deleted tokens.
   */
  removed?: string[];
  /**
   * Every scene of the world, in play or not. The tokens of any other have been deleted.
   */
  scene_ids?: string[] | null;
  /**
   * All that are running.
   */
  combats?: CombatData[] | null;
  world_time?: number | null;
  ready?: boolean;
  /**
   * With `ready`: the chat lacks the message that `Lease.card` named.
   */
  card_is_gone?: boolean;
  /**
   * With `ready`: by message id, the revision of each of the last 500 cards, oldest first.
   */
  cards?: {
    [k: string]: number;
  } | null;
}
export interface UserData {
  id: string;
  name?: string;
  gm: boolean;
  active: boolean;
}
export interface SceneData {
  id: string;
  /**
   * False for a hex or gridless scene.
   */
  square?: boolean;
  /**
   * A scene that has neither squares nor these is gridless.
   */
  hexes?: HexGrid | null;
  /**
   * Pixels to a grid space.
   */
  size?: number;
  distance?: number;
  units?: string;
  /**
   * By each level's id, the elevation of its floor.
   */
  levels?: {
    [k: string]: number;
  };
  /**
   * In pixels, each wall that now blocks movement both ways on every level: so no open door.
   */
  walls?: [number, number, number, number][];
  /**
   * The other walls that block movement now.
   */
  limited_walls?: LimitedWall[];
  terrain?: TerrainData[];
  /**
   * How many `Walls` messages came just before this, with the rest of its walls.
   */
  parts_ahead?: number;
  /**
   * The UUID of each token with an actor. The daemon forgets the scene's others.
   */
  roster: string[];
}
export interface HexGrid {
  /**
   * Its hexes are flat-topped, and run in columns. Otherwise they run in rows.
   */
  columns: boolean;
  /**
   * In pixels, the center of any one hex.
   *
   * @minItems 2
   * @maxItems 2
   */
  center: [number, number];
}
/**
 * A wall that blocks one way only, or on some of its scene's levels only.
 */
export interface LimitedWall {
  /**
   * @minItems 4
   * @maxItems 4
   */
  line: [number, number, number, number];
  /**
   * It stops only what comes from its left, as one looks along it from its first end.
   */
  one_way?: boolean;
  /**
   * With none, it stands on every level.
   */
  levels?: string[];
}
/**
 * A region in which movement costs more.
 */
export interface TerrainData {
  /**
   * Polygons in pixels, each as x, y, x, y and so on. One inside another is a hole in it.
   */
  outlines: number[][];
  /**
   * The movement actions that cost more there, such as `walk`.
   */
  actions: string[];
  bottom?: number | null;
  /**
   * With `bottom`, the elevations between which it lies.
   */
  top?: number | null;
  /**
   * With none, it lies on every level.
   */
  levels?: string[];
}
/**
 * A token, read from its `_source`, with its actor's whole trimmed sheet.
 */
export interface TokenData {
  uuid: string;
  /**
   * The scene's id.
   */
  scene: string;
  /**
   * The id of the world actor that it stands for or was copied from.
   */
  actor: string;
  linked?: boolean;
  name: string;
  x: number;
  y: number;
  width?: number;
  height?: number;
  elevation?: number;
  /**
   * The id of its level, from Foundry v14 on.
   */
  level?: string | null;
  sort?: number;
  hidden?: boolean;
  disposition?: number;
  display_name?: number;
  movement_action?: string | null;
  /**
   * The players who own it; never a GM.
   */
  owners?: string[];
  /**
   * The UUID of the token whose id is in its flag `overbear.mount`.
   */
  mount?: string | null;
  /**
   * The ids of our statuses (see `Status`) that are in force: effect present, buff active.
   */
  statuses?: string[];
  /**
   * The ids of our statuses of which only a part is left, such as an inactive buff.
   */
  remnants?: string[];
  /**
   * `tokenDoc.actor`, with its items under `items`, trimmed to the paths of the `Welcome`.
   */
  sheet: {
    [k: string]: unknown;
  };
  /**
   * Why the module could not read the actor. The sheet is then empty.
   */
  error?: string | null;
}
/**
 * A combat that has started.
 */
export interface CombatData {
  id: string;
  round: number;
  /**
   * The token whose turn it is; null in the turn of a timed buff.
   */
  turn: string | null;
  /**
   * Those with a token, in turn order.
   */
  combatants: CombatantData[];
}
export interface CombatantData {
  token: string;
  initiative?: number | null;
  aoo_max?: number | null;
  /**
   * With `aoo_max`, D35E's own counter.
   */
  aoo_used?: number | null;
  /**
   * The tracker does not show it to the players.
   */
  hidden?: boolean;
}
/**
 * Some of a scene's walls, ahead of the `Sync` that has it. See `Welcome.takes_walls`.
 */
export interface Walls {
  type: "walls";
  scene: string;
  /**
   * Its place among the parts, from 0.
   */
  number: number;
  walls?: [number, number, number, number][];
  limited_walls?: LimitedWall[];
}
/**
 * Sent again, with the same id, until it has a `Reply`.
 */
export interface Request {
  type: "request";
  id: string;
  /**
   * The sender, as Foundry's server names it, if this came over Foundry's socket. The reply
   * then holds no secret.
   */
  relayed_for?: string | null;
  ask:
    | DoAct
    | ShowHud
    | Answer
    | Moved
    | UsedItem
    | Redeclare
    | Override
    | AboutExchange
    | AboutTable
    | ShowForm
    | SaveForm
    | Applied
    | DropOdds
    | PreviewMove
    | ShowReach;
}
/**
 * Have a token do something. The verbs and options are those of scenario files.
 */
export interface DoAct {
  kind: "act";
  actor: string;
  verb: string;
  target?: string | null;
  options?: {
    [k: string]: boolean | number | string;
  };
  /**
   * Let it through although the rules refuse it. From a player, this asks the GM to.
   */
  anyway?: boolean;
}
/**
 * Replies with `hud`, or for the kind "odds" with `odds` for the same buttons.
 */
export interface ShowHud {
  kind: "hud" | "odds";
  token: string;
  targets?: string[];
  /**
   * The present values of the HUD's toggles.
   */
  options?: {
    [k: string]: boolean | number | string;
  };
  /**
   * For odds: put off all that are not quickly found. See `Hud.drops_odds`.
   */
  hurry?: boolean;
  /**
   * For odds: of those that were put off, the ones now wanted. The first is always settled.
   */
  only?: string[];
}
export interface Answer {
  kind: "answer";
  /**
   * The id of a prompt's question, or of one that a panel on the board asks.
   */
  question: string;
  answer: string;
  /**
   * Make it the creature's standing answer too. See `Question.always`.
   */
  always?: boolean;
  /**
   * With `always`: for every token of its actor. See `Question.has_kin`.
   */
  for_its_kind?: boolean;
  /**
   * By question, more answers to the same prompt. See `Prompt.for_all`.
   */
  others?: {
    [k: string]: string;
  };
}
/**
 * A token's whole journey, unless we wrote it. Sent before any `Sync` that shows it.
 */
export interface Moved {
  kind: "moved";
  token: string;
  /**
   * The origin, then each grid space entered.
   */
  path: Waypoint[];
  method?: string;
  /**
   * The mover held the key for a move that does not provoke.
   */
  free?: boolean;
  /**
   * The user who moved it.
   */
  by?: string | null;
}
export interface Waypoint {
  x: number;
  y: number;
  elevation?: number;
  level?: string | null;
  action?: string | null;
}
/**
 * A creature used an attack or cast a spell from its sheet. Sent by the acting client.
 */
export interface UsedItem {
  kind: "used";
  token: string;
  use: "cast" | "ranged" | "melee";
  item: string;
  /**
   * The item's base weapon type, or else its name.
   */
  name?: string;
  level?: number;
  /**
   * A quickened or swift spell.
   */
  swift?: boolean;
  /**
   * A spell that makes a ranged attack.
   */
  ray?: boolean;
  power_attack?: number;
  /**
   * The attack was rolled as fighting defensively.
   */
  defensively?: boolean;
  /**
   * How many attacks were rolled at once. With 0, none is counted.
   */
  attacks?: number;
  routine?: "" | "flurry" | "two-weapons";
  targets?: string[];
}
/**
 * Say what a move or act just made really was, such as a withdrawal. It is judged afresh.
 */
export interface Redeclare {
  kind: "redeclare";
  exchange: string;
  options: {
    [k: string]: boolean | number | string;
  };
}
/**
 * A "review" replies with `review` and changes nothing; an "override" applies the same.
 */
export interface Override {
  kind: "review" | "override";
  exchange: string;
  /**
   * All of the GM's overrides, by step key; null keeps those in force.
   */
  inputs?: {
    [k: string]: StepInput;
  } | null;
  /**
   * First undo the later exchanges that built on this one.
   */
  with_later?: boolean;
  /**
   * The `version` of the review that the GM saw. If it is stale, the reply is a fresh review.
   */
  seen?: string | null;
}
/**
 * What replaces or alters the input of one step of an exchange.
 */
export interface StepInput {
  /**
   * The step's dice, in order; null leaves a die as it fell.
   */
  faces?: (number | null)[];
  /**
   * The whole result, in place of every modifier but those in `add`.
   */
  total?: number | null;
  /**
   * By how much the total that was rolled on a sheet was above what the sheet should give.
   */
  sheet_excess?: number;
  rerolls?: number;
  add?: AddedModifier[];
  /**
   * The `id` of each modifier to leave out.
   */
  strike?: string[];
  /**
   * Make this roll succeed or fail.
   */
  force?: boolean | null;
  answer?: string | null;
}
export interface AddedModifier {
  label: string;
  value?: number;
  /**
   * A formula such as "5d6" or "2d6+1", which is rolled and added to `value`.
   */
  dice?: string | null;
}
export interface AboutExchange {
  kind: "card" | "undo" | "land" | "scenario" | "extend" | "stop-clock" | "why";
  exchange: string;
  with_later?: boolean;
  /**
   * The version of the panel that this request came on. If it is stale, a fresh one is sent.
   */
  seen?: string | null;
  /**
   * For the kind "land": the exchange has been undone, and is to land again.
   */
  redo?: boolean;
}
export interface AboutTable {
  kind: "why-last" | "pause" | "resume" | "forget";
}
export interface ShowForm {
  kind: "form";
  form: "rulings" | "creature" | "first-use";
  token?: string | null;
  /**
   * With `target`, an act of the creature. The form then asks for that act's options.
   */
  verb?: string | null;
  target?: string | null;
}
export interface SaveForm {
  kind: "save";
  form: "rulings" | "creature" | "first-use";
  token?: string | null;
  verb?: string | null;
  target?: string | null;
  /**
   * The text of each field, by name.
   */
  values?: {
    [k: string]: string;
  };
  /**
   * The text that each field was shown with. Only those that differ from it are then saved.
   */
  shown?: {
    [k: string]: string;
  } | null;
}
/**
 * The game system has settled an attack from a sheet. It is sent before any damage lands.
 */
export interface Applied {
  kind: "applied";
  /**
   * The attacker.
   */
  token: string;
  /**
   * A natural 1 has none. It misses whoever it was aimed at, and is never applied.
   */
  target?: string | null;
  hit: boolean;
  /**
   * Hit points will follow.
   */
  hurts?: boolean;
}
/**
 * This user's HUD has closed before its odds came. See `Hud.drops_odds`.
 */
export interface DropOdds {
  kind: "drop-odds";
}
/**
 * Replies with `preview`: what a move would provoke, if it were made now.
 */
export interface PreviewMove {
  kind: "preview";
  token: string;
  /**
   * As in `Moved`, but it may be the origin alone.
   */
  path: Waypoint[];
  free?: boolean;
  /**
   * The tokens that this user can see. No other is taken into account.
   */
  sees?: string[];
  /**
   * The tokens whose zones have come already, during this drag.
   */
  drawn?: string[];
}
/**
 * For the GM. Replies with `preview`, which has a zone for each of these tokens.
 */
export interface ShowReach {
  kind: "reach";
  tokens: string[];
}
export interface Confirm {
  type: "confirm";
  batch: string;
  written?: Written[];
  /**
   * Each token that was written to, as it is now.
   */
  tokens?: TokenData[];
  /**
   * These are only some of the tokens. The rest of the confirmation follows at once.
   */
  more?: boolean;
}
export interface Written {
  id: string;
  /**
   * Each of D35E's conditions that really changed, side effects included, with its new value.
   */
  conditions?: {
    [k: string]: boolean;
  };
  /**
   * Why Foundry rejected this write, or the card whose `message` is `id`.
   */
  error?: string | null;
}
export interface Ping {
  type: "ping";
  /**
   * From now on this tab answers each `Pong.call`, and may be taken for frozen if it does not.
   */
  answers_calls?: boolean;
}
export interface Welcome {
  type: "welcome";
  version: string;
  /**
   * With `item_paths`, the dotted paths to keep of a sheet. A path takes all below it.
   */
  actor_paths: string[];
  item_paths: string[];
  item_types: string[];
  /**
   * The paths to keep of each spell. An older daemon leaves this out, and is sent no spells.
   */
  spell_paths: string[] | null;
  /**
   * This daemon knows `Ping.answers_calls`. An older one leaves this out.
   */
  calls: boolean;
  /**
   * The most grid spaces that a `Moved` may enter. An older daemon omits it, and takes 499.
   */
  longest_path: number;
  /**
   * This daemon knows `Walls`. An older one leaves this out.
   */
  takes_walls: boolean;
}
/**
 * Whether this connection is the one that mirrors, writes and relays.
 */
export interface Lease {
  type: "lease";
  held: boolean;
  /**
   * The id of the latest card's chat message. If that is gone, the world may have gone back.
   */
  card: string | null;
}
/**
 * All that follows from one input.
 */
export interface Frame {
  type: "frame";
  reply: Reply | null;
  /**
   * For the holder of the lease only.
   */
  batches: Batch[];
  /**
   * The GM's board, which is never relayed.
   */
  board: Board | null;
  /**
   * The players' board, for the holder of the lease to relay.
   */
  public_board: Board | null;
  notices: Notice[];
}
/**
 * The answer to a request. The module shows whichever parts are there.
 */
export interface Reply {
  id: string;
  /**
   * If a `panel` comes with it, that says the same, with buttons.
   */
  refusal: Phrase | null;
  exchange: string | null;
  panel: Panel | null;
  /**
   * The `panel` is among the board's too, so a client that draws those passes over it.
   */
  standing: boolean;
  form: Form | null;
  hud: Hud | null;
  /**
   * By the id of an offer or a pick. One that is secret or unknown is left out. There are none
   * at all if the request was dropped, since its user was no longer looking.
   */
  odds: {
    [k: string]: Odds;
  } | null;
  /**
   * The ids whose odds were not found in time, and can be asked for with `only`.
   */
  odds_put_off: string[] | null;
  card: Card | null;
  review: Review | null;
  preview: Preview | null;
  clipboard: string | null;
}
/**
 * A key of `lang/en.json` below `OVERBEAR`, with values for its slots. Never markup.
 */
export interface Phrase {
  key: string;
  values: {
    [k: string]: string | number | Phrase;
  };
}
/**
 * A small window of lines and buttons. Pressing any of its buttons closes it.
 */
export interface Panel {
  title: Phrase;
  lines: Line[];
  buttons: Button[];
}
export interface Line {
  text: Phrase;
  buttons: Button[];
  /**
   * The creature that it is about.
   */
  token: string | null;
}
export interface Button {
  label: Phrase;
  request:
    | DoAct
    | ShowHud
    | Answer
    | Moved
    | UsedItem
    | Redeclare
    | Override
    | AboutExchange
    | AboutTable
    | ShowForm
    | SaveForm;
  /**
   * Small print, such as the action that it costs.
   */
  hint: Phrase | null;
  /**
   * Once the request is taken, the game system's own dialog for this attack is opened.
   */
  opens: SheetAttack | null;
}
/**
 * An attack on a creature's sheet, and the token to aim it at.
 */
export interface SheetAttack {
  token: string;
  item: string;
  target: string;
}
export interface Form {
  title: Phrase;
  sections: FormSection[];
  request: SaveForm1;
  /**
   * The label of its button, if that is not "Save".
   */
  submit: Phrase | null;
}
export interface FormSection {
  title: Phrase;
  lines: Phrase[];
  fields: FormField[];
  /**
   * Only its title and its tag show until it is opened.
   */
  folded: boolean;
  tag: Phrase | null;
}
/**
 * A list of `choices`, or with none a box to type in.
 */
export interface FormField {
  name: string;
  label: Phrase;
  hint: Phrase | null;
  value: string;
  choices: Choice[];
  /**
   * Where the value comes from: read, guessed or corrected.
   */
  tag: Phrase | null;
  /**
   * What `tag` says.
   */
  source: ("corrected" | "guessed" | "read") | null;
}
export interface Choice {
  value: string;
  label: Phrase;
}
/**
 * To be sent with every field's text in `values`.
 */
export interface SaveForm1 {
  kind: "save";
  form: "rulings" | "creature" | "first-use";
  token?: string | null;
  verb?: string | null;
  target?: string | null;
  /**
   * The text of each field, by name.
   */
  values?: {
    [k: string]: string;
  };
  /**
   * The text that each field was shown with. Only those that differ from it are then saved.
   */
  shown?: {
    [k: string]: string;
  } | null;
}
export interface Hud {
  lines: Phrase[];
  offers: Offer[];
  toggles: Toggle[];
  tools: Button[];
  /**
   * This daemon knows `DropOdds`, `hurry` and `only`. An older one leaves this out.
   */
  drops_odds: boolean;
}
/**
 * One button of the HUD. Pressing it sends `request`, or if that is null shows `picks`.
 */
export interface Offer {
  id: string;
  label: Phrase;
  hint: Phrase | null;
  /**
   * Shown at once; the others are behind "More".
   */
  lead: boolean;
  /**
   * Why it is not legal now. It is listed under that reason, and can still be pressed.
   */
  refusal: Phrase | null;
  request:
    | (
        | DoAct
        | ShowHud
        | Answer
        | Moved
        | UsedItem
        | Redeclare
        | Override
        | AboutExchange
        | AboutTable
        | ShowForm
        | SaveForm
      )
    | null;
  picks: Pick[];
  /**
   * If not, no room need be kept for them.
   */
  has_odds: boolean;
}
export interface Pick {
  id: string;
  button: Button1;
  /**
   * The button's, without the place.
   */
  label: Phrase | null;
  /**
   * Where its target stands, if another goes by the same name.
   */
  place: Phrase | null;
  refusal: Phrase | null;
}
/**
 * Its label and its hint say all that the fields below do.
 */
export interface Button1 {
  label: Phrase;
  request:
    | DoAct
    | ShowHud
    | Answer
    | Moved
    | UsedItem
    | Redeclare
    | Override
    | AboutExchange
    | AboutTable
    | ShowForm
    | SaveForm;
  /**
   * Small print, such as the action that it costs.
   */
  hint: Phrase | null;
  /**
   * Once the request is taken, the game system's own dialog for this attack is opened.
   */
  opens: SheetAttack | null;
}
/**
 * An option of the HUD's acts: a tick box, or with `choices` a list, the default first.
 */
export interface Toggle {
  name: string;
  label: Phrase;
  choices: Choice[];
}
export interface Odds {
  success: number;
  backfire: number;
}
export interface Card {
  exchange: string;
  /**
   * The `_id` of its chat message.
   */
  message: string;
  revision: number;
  /**
   * To be whispered to the GMs. The stored view of such a card says next to nothing.
   */
  gm_only: boolean;
  title: Phrase;
  outcome: Phrase | null;
  /**
   * The result in a line or two, or the result so far. Older cards lack it.
   */
  headline: Phrase | null;
  tone: "bad" | "good" | "plain";
  state: "done" | "held" | "undone" | "waiting";
  tags: Phrase[];
  entries: Entry[];
  /**
   * On the GM's card alone: what bore on the rolls and was not played.
   */
  uncounted: Phrase | null;
  buttons: Button[];
}
/**
 * One step on a card: a contest with its rolls and verdict, or just a sentence.
 */
export interface Entry {
  text: Phrase;
  depth: number;
  rolls: RollView[];
  verdict: Phrase | null;
  tone: "bad" | "good" | "plain";
}
/**
 * One side of a contest: dice and modifiers, or a number to beat, which has no dice.
 */
export interface RollView {
  label: Phrase;
  dice: Die[];
  parts: Part[];
  /**
   * Null, with no parts, where it is a secret.
   */
  total: number | null;
  /**
   * Its owner rolled it and typed it in.
   */
  entered: boolean;
  overridden: boolean;
  /**
   * Whose roll it is, unless that creature is hidden from this reader.
   */
  token: string | null;
}
export interface Die {
  faces: number;
  result: number;
}
/**
 * One modifier, by name.
 */
export interface Part {
  id: string;
  label: Phrase;
  value: number;
  struck: boolean;
}
/**
 * An exchange step by step, as it would go with `inputs`.
 */
export interface Review {
  exchange: string;
  title: Phrase;
  outcome: Phrase | null;
  steps: ReviewStep[];
  inputs: {
    [k: string]: StepInput;
  };
  /**
   * What applying would change in Foundry, and who would be asked.
   */
  changes: Phrase[];
  /**
   * Later exchanges that built on this one. Applying then needs `with_later`.
   */
  later: Phrase[];
  /**
   * Nothing has landed yet; applying lands it.
   */
  held: boolean;
  /**
   * To be sent back as `seen`.
   */
  version: string;
}
/**
 * A roll or an answer that the GM may alter, by a `StepInput` under its key.
 */
export interface ReviewStep {
  key: string;
  depth: number;
  text: Phrase;
  roll: RollView | null;
  verdict: Phrase | null;
  can_force: boolean;
  choices: Choice[];
  /**
   * For a question. With no `choices`, it is a number.
   */
  answer: string | null;
}
export interface Preview {
  zones: Zone[];
  /**
   * Some zones were left for another request, so that this one is quick.
   */
  more: boolean;
  provocations: Provocation[];
  /**
   * Why a path that seems to provoke does not.
   */
  note: Phrase | null;
}
/**
 * The ground that one creature threatens.
 */
export interface Zone {
  token: string;
  /**
   * Whoever provokes here gives it an AoO.
   */
  sure: number[][];
  /**
   * In a preview, that depends on a secret. In a reach, it can strike here but gets no AoO.
   */
  doubtful: number[][];
  note: Phrase | null;
}
/**
 * The first place on a path at which one foe could strike.
 */
export interface Provocation {
  token: string;
  text: Phrase;
  sure: boolean;
  /**
   * Of the mover's space there.
   */
  outline: number[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  center: [number, number];
}
/**
 * Sent again until confirmed. Batches are applied in order, one write at a time.
 */
export interface Batch {
  id: string;
  writes: Write[];
  /**
   * The public view of each, to create or to update if its revision is newer.
   */
  cards: Card[];
}
/**
 * All that changes on one token. Making it twice must have the effect of making it once.
 */
export interface Write {
  /**
   * 16 characters, fit for an `_id`.
   */
  id: string;
  token: string;
  /**
   * For a linked token, the id of its world actor, which is written to if the token is gone.
   */
  actor: string | null;
  /**
   * Like the next two, a difference. Healing stops at the maximum, the others at 0.
   */
  hp: number;
  temporary: number;
  nonlethal: number;
  /**
   * By D35E's keys.
   */
  conditions: {
    [k: string]: boolean;
  };
  statuses: Status[];
  items: ItemWrite[];
  place: Placement | null;
  sort: number | null;
  /**
   * The empty text clears it.
   */
  movement_action: string | null;
  /**
   * A token's UUID, whose id goes in the flag `overbear.mount`. The empty text unsets it.
   */
  mount: string | null;
  /**
   * D35E's two combatant flags: how many there are, and how many are used.
   */
  aoo_counter: [number, number] | null;
}
/**
 * A status effect of ours, with the hidden buff that makes the sheet's own rolls right.
 */
export interface Status {
  id: "grappled" | "grasped";
  on: boolean;
  penalties: {
    [k: string]: number;
  };
  denies_dexterity: boolean;
  /**
   * A second icon, `swallowed`, comes and goes with it.
   */
  swallowed: boolean;
}
export interface ItemWrite {
  id: string;
  equipped: boolean;
  damage: number;
  /**
   * With `damage`, kept in the item's flag `overbear.wear`, which is removed when whole.
   */
  broken: boolean;
}
export interface Placement {
  x: number;
  y: number;
  elevation: number;
  /**
   * Without one, the token stays on its level.
   */
  level: string | null;
}
/**
 * All that is open now. Each board replaces the last.
 */
export interface Board {
  prompts: Prompt[];
  badges: Badge[];
  paused: boolean;
  /**
   * The scenes whose movement is watched, where D35E's own notice should be kept quiet.
   */
  watched: string[];
  /**
   * This daemon knows `PreviewMove` and `ShowReach`. An older one leaves this out.
   */
  previews: boolean;
  /**
   * Whether the daemon has a whole snapshot of the world.
   */
  ready: boolean;
  /**
   * For the GM: a line for each creature whose sheet cannot be read, up to the first twenty.
   */
  unreadable: Phrase[];
  /**
   * The reminders and the questions that wait on someone, outside any exchange.
   */
  panels: Notice[];
  /**
   * By token, the number that tells it from others of its name, as in "Wolf 2".
   */
  numbers: {
    [k: string]: number;
  };
  signs: Sign[];
  lying: Lying[];
  areas: FilledArea[];
  standing_answers: StandingAnswer[];
}
export interface Prompt {
  id: string;
  /**
   * The players it is for. In the GM's list, one with users is theirs to answer first.
   */
  users: string[];
  title: Phrase;
  questions: Question[];
  buttons: Button[];
  /**
   * For display only: the deadline runs in the daemon.
   */
  seconds_left: number | null;
  map: PromptMap | null;
  for_all: AnswerForAll[];
}
/**
 * One creature's part of a prompt.
 */
export interface Question {
  id: string;
  text: Phrase;
  detail: Phrase | null;
  /**
   * With several, the user picks a group (a square, say) and the first is the default.
   */
  groups: AnswerGroup[];
  number: NumberField | null;
  /**
   * The creature that is asked, unless it is hidden from this reader.
   */
  token: string | null;
  /**
   * By letter, the answer that picking a square gives. These squares are not those of groups.
   */
  squares: {
    [k: string]: string;
  };
  /**
   * The answers that may be sent with `always`.
   */
  always: string[];
  /**
   * They may be sent with `for_its_kind` too.
   */
  has_kin: boolean;
  /**
   * How an answer could hurt a friend or a neutral creature.
   */
  caution: Phrase | null;
}
export interface AnswerGroup {
  label: Phrase | null;
  buttons: Button[];
  /**
   * The letter of the square that it is for.
   */
  square: string | null;
  /**
   * Whom it is aimed at, if its question has groups for several.
   */
  target: Phrase | null;
}
export interface NumberField {
  minimum: number;
  maximum: number;
  request: Answer1;
  /**
   * A second, optional field takes a sheet's total; the answer is then "die=total".
   */
  total: boolean;
}
/**
 * To be sent with what was typed as its `answer`.
 */
export interface Answer1 {
  kind: "answer";
  /**
   * The id of a prompt's question, or of one that a panel on the board asks.
   */
  question: string;
  answer: string;
  /**
   * Make it the creature's standing answer too. See `Question.always`.
   */
  always?: boolean;
  /**
   * With `always`: for every token of its actor. See `Question.has_kin`.
   */
  for_its_kind?: boolean;
  /**
   * By question, more answers to the same prompt. See `Prompt.for_all`.
   */
  others?: {
    [k: string]: string;
  };
}
/**
 * What a prompt marks on the map.
 */
export interface PromptMap {
  scene: string;
  squares: Square[];
  mover: string | null;
  /**
   * The x and the y of each step of the mover's way, for those who see the mover.
   */
  path: number[];
}
/**
 * A place that a prompt offers, of any shape. Its points are in the scene's pixels.
 */
export interface Square {
  /**
   * It stands for the place on the map and in the prompt.
   */
  letter: string;
  /**
   * The x and the y of each corner in turn.
   */
  outline: number[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  center: [number, number];
}
/**
 * One button that answers every question of a prompt.
 */
export interface AnswerForAll {
  label: Phrase;
  /**
   * By question, the answer to give for each of its groups.
   */
  answers: {
    [k: string]: string[];
  };
}
/**
 * A label to show on a token, to those who see the token.
 */
export interface Badge {
  token: string;
  text: Phrase;
  kind: "hold" | "waiting";
}
/**
 * A panel to show unasked. It replaces an earlier one of the same topic.
 */
export interface Notice {
  topic: string;
  /**
   * The players to show it to; null for the GMs, and then never to be relayed.
   */
  users: string[] | null;
  /**
   * Null takes the topic's panel down.
   */
  panel: Panel | null;
  /**
   * It is among the board's `panels` too, so a client that draws those passes over it.
   */
  standing: boolean;
  /**
   * It is only news, and goes by itself after a while.
   */
  brief: boolean;
}
/**
 * Something that lasts on a creature, for those who see its token.
 */
export interface Sign {
  token: string;
  /**
   * The name of a small picture. A client shows one that it does not know as a dot.
   */
  icon: string;
  text: Phrase;
  count: number | null;
}
/**
 * Something on the ground, for those who see the place.
 */
export interface Lying {
  scene: string;
  /**
   * In the scene's pixels.
   *
   * @minItems 2
   * @maxItems 2
   */
  center: [number, number];
  elevation: number;
  level: string | null;
  name: Phrase;
}
/**
 * Ground that a spell fills, for those who see any of it.
 */
export interface FilledArea {
  scene: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  center: [number, number];
  elevation: number;
  level: string | null;
  name: Phrase;
  /**
   * The x and the y of each corner in turn.
   */
  outline: number[];
}
/**
 * An answer that is given without asking, and the button that takes it back.
 */
export interface StandingAnswer {
  /**
   * The players whose creature it is. With none, it is the GM's.
   */
  users: string[];
  line: Line;
}
/**
 * A message could not be taken. The link stays open.
 */
export interface Fault {
  type: "fault";
  error: string;
  /**
   * Its id, if it was a request, which should not be sent again.
   */
  request: string | null;
}
export interface Pong {
  type: "pong";
  /**
   * It answers no ping, but asks for one at once.
   */
  call: boolean;
}
