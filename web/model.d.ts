// Generated from core/src/ui/model, where each field is described, by
// UPDATE_TYPES=1 cargo test -p deckhand-core --lib page_types

export type Action =
  | { "type": "set_name", name: string, }
  | { "type": "join", text: string, }
  | { "type": "type_code", text: string, }
  | { "type": "start_table" }
  | { "type": "practice" }
  | { "type": "play_daily", date: string, }
  | { "type": "learn" }
  | { "type": "resume" }
  | { "type": "resume_saved", number: number, }
  | { "type": "ask_to_forget", number: number, }
  | { "type": "end_lesson" }
  | { "type": "open_alone" }
  | { "type": "close_alone" }
  | { "type": "open_join" }
  | { "type": "erase_digit" }
  | { "type": "submit_code" }
  | { "type": "pick_nearby", tag: number, }
  | { "type": "play_here" }
  | { "type": "open", sheet: SheetId, }
  | { "type": "close_sheet" }
  | { "type": "confirm" }
  | { "type": "dismiss" }
  | { "type": "ask_to_leave" }
  | { "type": "leave" }
  | { "type": "set_muted", muted: boolean, }
  | { "type": "set_language", tag: string | null, }
  | { "type": "hide_hand", hidden: boolean, }
  | { "type": "pick", rank: number, }
  | { "type": "unpick", card: number, }
  | { "type": "play", turn: number, }
  | { "type": "bull", claim: number, }
  | { "type": "pass", claim: number, }
  | { "type": "hunch", claim: number, fishy: boolean, }
  | { "type": "unqueue", turn: number, }
  | { "type": "nudge" }
  | { "type": "play_for_me", on: boolean, }
  | { "type": "sit_out", on: boolean, }
  | { "type": "ask_for_seat", member: number, }
  | { "type": "deal", game: number, }
  | { "type": "back_to_lobby" }
  | { "type": "ask_to_end_game" }
  | { "type": "add_bot" }
  | { "type": "set_bot_level", member: number, level: BotLevel, }
  | { "type": "move_seat", member: number, place: number, }
  | { "type": "ask_to_remove", member: number, }
  | { "type": "set_decks", decks: Decks, }
  | { "type": "set_time_to_call", ms: number, }
  | { "type": "lock", locked: boolean, }
  | { "type": "new_code" }
  | { "type": "allow_browsers" }
  | { "type": "stand_in", member: number, }
  | { "type": "decide", question: number, yes: boolean, }
  | { "type": "hand_over", member: number, }
  | { "type": "take_over" }
  | { "type": "follow", member: number, }
  | { "type": "put_away" }
  | { "type": "run", errand: Errand, }
  | { "type": "share", text: string, }
  | { "type": "open_privacy_policy" }
  | { "type": "withdraw" }
  | { "type": "start_afresh" }
  | { "type": "free_seat", member: number, }
  | { "type": "keep_browsers_out" }
  | { "type": "use_network", address: string, }
  | { "type": "set_creature", creature: number, }
  | { "type": "mark_rank", on: boolean, }
  | { "type": "set_announcer", on: boolean, }
  | { "type": "keep_awake", on: boolean, }
  | { "type": "put_back" }
  | { "type": "empty_tray" }
  | { "type": "claim", rank: number, }
  | { "type": "claim_next" }
  | { "type": "skip", turn: number, }
  | { "type": "ready", on: boolean, }
  | { "type": "gloat" }
  | { "type": "go_on", member: number, }
  | { "type": "deal_with_bots", game: number, }
  | { "type": "set_rules", rules: RuleSet, deal: DealSize, }
  | { "type": "set_match", wins: number, }
  | { "type": "set_way", deal: DealSize, games: number, }
  | { "type": "set_series", games: number, }
  | { "type": "play_rival", rung: number, }
  | { "type": "set_free_play", level: BotLevel, seats: number, rules: RuleSet, deal: DealSize, }
  | { "type": "free_play" }
  | { "type": "ask_to_reset_record" }
  | { "type": "be_screen" }
  | { "type": "dismiss_screens" };

export type AlonePage = {
  back: Control;
  rules: Control;
  menu: Control;
  daily: Control | null;
  share: Control | null;
  crew_title: string;
  crew: Array<Rung>;
  record: Line | null;
  controls: Array<Control>;
};

export type Art =
  | string;

export type Avatar = {
  art: Art;
  crowned: boolean;
};

export type Banner = {
  text: string;
  warning: boolean;
};

export type Boast = {
  id: string;
  avatar: Avatar;
  label: string;
  note: string | null;
  cards: Array<ShownCard>;
  spoken: string;
  show: Control | null;
};

export type BotLevel =
  | "easy"
  | "friendly"
  | "normal"
  | "hard";

export type Bubble = {
  rank: string;
  count: number;
};

export type CardFace = {
  rank: string;
  suit: "♠" | "♥" | "♦" | "♣";
  red: boolean;
};

export type Control = {
  id: string;
  label: string;
  detail: string | null;
  spoken: string;
  tone: Tone;
  enabled: boolean;
  busy: boolean;
  chosen: boolean | null;
  action: Action | null;
  keys: Array<string>;
  keypad_role?: KeypadRole;
  avatar: Avatar | null;
  note: string | null;
};

export type Countdown = {
  id: number;
  total_ms: number;
  left_ms: number;
  running: boolean;
};

export type Cue = {
  "type": "feel";
  haptic: Haptic;
  } | { "type": "rhythm";
  pulses: Array<Pulse>;
  urgent: boolean;
  } | { "type": "hear";
  sound: Sound;
  } | { "type": "announce";
  text: string;
  } | { "type": "speak";
  text: string;
  } | { "type": "slide";
  seat: number;
  count: number;
  flight_ms: number;
  gap_ms: number;
  } | { "type": "sweep";
  seat: number;
  count: number;
  flight_ms: number;
  gap_ms: number;
  } | { "type": "ask_permission" } | { "type": "open_settings" } | { "type": "open_link";
  url: string;
  } | { "type": "share";
  text: string;
  } | { "type": "run";
  errand: Errand;
};

export type DealSize =
  | "all"
  | "quick";

export type Decks =
  | "auto"
  | "one"
  | "two";

export type Directions = {
  table: string;
  standing: Standing;
  stops: Array<Stop>;
  watchword: string | null;
  keys: string;
  may_move: boolean;
};

export type Errand =
  | "open_hotspot_settings"
  | "open_wifi_settings"
  | "share_report";

export type FaceOff = {
  caller: Portrait;
  claimant: Portrait;
  cards: Array<ShownCard>;
};

export type Fleck = {
  x: number;
  drift: number;
  turn: number;
  delay_ms: number;
  fall_ms: number;
  colour: number;
};

export type Frame = {
  screen: Screen;
  cues: Array<Cue>;
  wants: Wants;
  choices: Array<Action>;
};

export type Hand = {
  title: string;
  next_ranks: Phrase | null;
  hidden: boolean;
  stacks: Array<RankStack>;
};

export type Haptic =
  | "pick"
  | "your_turn"
  | "nudge"
  | "call"
  | "refused";

export type HomePage = {
  title: string;
  name: NameEntry;
  main: Array<Control>;
  minor: Array<Control>;
  menu: Control;
  open_in_app: string | null;
  pitch: Array<string>;
  table_status: string | null;
  asks_name: boolean;
};

export type HunchVerdict = {
  text: string;
  right: boolean;
};

export type Invitation = {
  title: string;
  code: string | null;
  hint: string;
  spoken: string;
  link: string | null;
  qr: QrGrid | null;
  enlarge: Control | null;
  full_size: boolean;
};

export type JoinPage = {
  title: string;
  hint: string;
  back: Control;
  rules: Control;
  digits: Array<string>;
  digits_spoken: string;
  keys: Array<Control>;
  paste: string;
  status: string | null;
  busy: boolean;
  nearby_title: string;
  nearby: Array<Control>;
  help: Control;
  next_digit: number | null;
  digits_before_gap: number;
};

export type KeyBinding = {
  keys: Array<string>;
  action: Action;
};

export type KeypadRole =
  | "digit"
  | "erase"
  | "submit";

export type LiePage = {
  id: string;
  avatar: Avatar;
  headline: string;
  cards: Array<ShownCard>;
  stamp: string;
  spoken: string;
  go_on: Control | null;
};

export type Line = {
  id: string;
  label: string;
  detail: string;
  spoken: string;
  strong: boolean;
  opens: boolean;
  action: Action | null;
  avatar: Avatar | null;
  note: string | null;
  score: string | null;
};

export type LobbyPage = {
  leave: Control;
  rules: Control;
  menu: Control;
  invitation: Invitation | null;
  seats_title: string;
  add_bot: Control | null;
  seats: Array<Line>;
  offers: Array<Control>;
  ways: Array<Control>;
  settings: Line;
  status: string | null;
  controls: Array<Control>;
  help: Control | null;
};

export type Mood =
  | "last_call"
  | "caught"
  | "vindicated"
  | "won"
  | "lost";

export type NameEntry = {
  label: string;
  value: string;
  placeholder: string;
  error: string | null;
};

export type Offer = {
  text: string;
  button: string;
  accepted: string;
};

export type Ongoing = {
  title: string;
  text: string;
  stop_label: string;
  stop: Action;
};

export type Page = {
  "type": "home";
  home: HomePage;
  } | { "type": "alone";
  alone: AlonePage;
  } | { "type": "join";
  join: JoinPage;
  } | { "type": "lobby";
  lobby: LobbyPage;
  } | { "type": "playing";
  table: TablePage;
  } | { "type": "outcome";
  result: ResultPage;
  } | { "type": "shown_lie";
  lie: LiePage;
};

export type Passage = {
  heading: string | null;
  picture: Picture | null;
  paragraphs: Array<string>;
  controls: Array<Control>;
  lines: Array<Line>;
  inline: boolean;
};

export type Phrase = {
  spans: Array<Span>;
};

export type Picture = {
  avatar: Avatar | null;
  bubble: Bubble | null;
  cards: Array<ShownCard>;
  spoken: string;
};

export type PileCard = {
  id: string;
  x: number;
  y: number;
  turn: number;
  claimed: boolean;
};

export type PodiumStep = {
  portrait: Portrait;
  score: string;
  place: number;
  spoken: string;
};

export type Portrait = {
  avatar: Avatar;
  name: string;
};

export type Prompt = {
  id: string;
  title: string;
  body: string;
  controls: Array<Control>;
};

export type Pulse = {
  after_ms: number;
  length_ms: number;
  strength: number;
};

export type QrGrid = {
  width: number;
  modules: Array<boolean>;
  spoken: string;
};

export type RankStack = {
  id: string;
  badge: string | null;
  marked: boolean;
  spoken: string;
  action: Action | null;
  top: CardFace | null;
  keys: Array<string>;
};

export type ResultPage = {
  leave: Control;
  rules: Control;
  menu: Control;
  cards: Array<ShownCard>;
  headline: string;
  detail: string;
  awards: Array<Line>;
  status: string | null;
  controls: Array<Control>;
  winner: Avatar;
  podium: Array<PodiumStep>;
  mood: Mood;
  scoreboard: Array<Line>;
  scoreboard_title: string | null;
  boasts: Array<Boast>;
  own_lie: Boast | null;
  coach: string | null;
  confetti: Array<Fleck>;
};

export type RuleSet =
  | "standard"
  | "neighbours"
  | "rounds";

export type Rung = {
  control: Control;
  stars: string | null;
};

export type Screen = {
  page: Page;
  sheet: Sheet | null;
  prompt: Prompt | null;
  bull: Control | null;
  banner: Banner | null;
  back: Action | null;
  resumable: boolean;
  language: string;
  right_to_left: boolean;
  words: Words;
  first_focus: string | null;
  table_screen: TableScreen | null;
};

export type SeatChip = {
  id: number;
  name: string;
  cards: string;
  fan: number;
  spoken: string;
  you: boolean;
  on_turn: boolean;
  speaking: boolean;
  low: boolean;
  away: boolean;
  action: Action | null;
  avatar: Avatar;
  short_name: string;
  tag: string | null;
};

export type Sheet = {
  id: string;
  title: string;
  invitation: Invitation | null;
  passages: Array<Passage>;
  dismiss: Control;
  brief: boolean;
  prose: boolean;
  takes_tips: boolean;
  footer: Array<Control>;
};

export type SheetId =
  | { "type": "menu" }
  | { "type": "rules" }
  | { "type": "invite" }
  | { "type": "deck_choice" }
  | { "type": "time_to_call" }
  | { "type": "language" }
  | { "type": "privacy" }
  | { "type": "licences" }
  | { "type": "hand_over" }
  | { "type": "member", member: number, }
  | { "type": "no_wifi" }
  | { "type": "report" }
  | { "type": "story" }
  | { "type": "creature" }
  | { "type": "rule_choice" }
  | { "type": "deal_choice" }
  | { "type": "match_choice" }
  | { "type": "series_choice" }
  | { "type": "claim_choice" }
  | { "type": "record" }
  | { "type": "replay" }
  | { "type": "saved_tables" }
  | { "type": "free_play" }
  | { "type": "table_screen" }
  | { "type": "settings" };

export type ShownCard = {
  id: string;
  face: CardFace | null;
  court: Art | null;
  wrong: boolean;
  spoken: string;
};

export type Sound =
  | "deal"
  | "play"
  | "your_turn"
  | "nudge"
  | "call"
  | "flip"
  | "gloat"
  | "win"
  | "caught"
  | "vindicated"
  | "lose"
  | "last_call"
  | "one_left"
  | "drumroll"
  | "sweep";

export type Span = {
  text: string;
  strong: boolean;
};

export type Stage = {
  kind: StageKind;
  headline: Phrase;
  countdown: Countdown | null;
  hunches: Array<Control>;
  hunch_verdict: HunchVerdict | null;
  controls: Array<Control>;
  spoken: string;
  lead: string | null;
  notes: Array<string>;
  mood: Mood | null;
  stamp: string | null;
  context: string | null;
};

export type StageKind =
  | "waiting"
  | "claim"
  | "your_turn"
  | "reveal"
  | "last_call"
  | "offline";

export type Standing =
  | "hosts"
  | "waits"
  | "offers"
  | "sends_on";

export type Stop = {
  key: string;
  addresses: Array<string>;
  offer: Offer | null;
};

export type TablePage = {
  pile: Phrase;
  hide_hand: Control | null;
  rules: Control;
  menu: Control;
  seats: Array<SeatChip>;
  stage: Stage;
  bubble: Bubble | null;
  due_rank: string | null;
  face_off: FaceOff | null;
  coach: string | null;
  tray: Tray;
  hand: Hand;
  pass: Control | null;
  bull: Control;
  play: Control;
  watching: boolean;
  peek_keys: Array<string>;
  heap: Array<PileCard>;
  story: Control;
  claims: Array<Control>;
  skip: Control | null;
  bindings: Array<KeyBinding>;
};

export type TableScreen = {
  scores_title: string | null;
  scores: Array<Line>;
  invitation: Invitation | null;
  sounds: boolean;
};

export type Tone =
  | "plain"
  | "primary"
  | "danger"
  | "outlined";

export type Tray = {
  cards: Array<TrayCard>;
  face_up: boolean;
  hint: string;
  size: TraySize | null;
  empty_slots: number;
  label: string | null;
  empty: Control | null;
};

export type TrayCard = {
  id: string;
  face: CardFace;
  spoken: string;
  action: Action | null;
  keys: Array<string>;
};

export type TraySize =
  | "small"
  | "large";

export type Wants = {
  stay_awake: boolean;
  multicast: boolean;
  local_network: boolean;
  keep_running: Ongoing | null;
  conceal: boolean;
  own_hotspot: boolean;
};

export type Word =
  | "browser-awake-tip"
  | "browser-key-bull"
  | "browser-key-claim"
  | "browser-key-empty"
  | "browser-key-fishy"
  | "browser-key-hide"
  | "browser-key-menu"
  | "browser-key-nudge"
  | "browser-key-pass"
  | "browser-key-peek"
  | "browser-key-pick"
  | "browser-key-play"
  | "browser-key-rules"
  | "browser-key-skip"
  | "browser-key-story"
  | "browser-key-unpick"
  | "browser-keys"
  | "browser-keys-short"
  | "browser-no-app"
  | "browser-offline"
  | "browser-offline-hint"
  | "browser-offline-long"
  | "browser-picked"
  | "browser-players"
  | "browser-screen-awake-tip"
  | "browser-screen-offline"
  | "browser-screen-tap"
  | "browser-table"
  | "browser-too-old"
  | "browser-try-again"
  | "browser-try-failed";

export type Words = Record<Word, string>;
