// What a screen offers, read from the core's frame and not from the page that draws it.

/** A key stands for these during a game, and the menu has them too. */
const ONLY_BY_KEY = ["rules"];

function controlsIn(value) {
  if (!value || typeof value !== "object") return [];
  const isControl = "action" in value && typeof value.id === "string" && "spoken" in value;
  return [...(isControl ? [value] : []), ...Object.values(value).flatMap(controlsIn)];
}

/** Everything in the top layer that is drawn as taking a tap. */
export function offered({ page, sheet, prompt }) {
  const layer = prompt ?? sheet;
  const controls = controlsIn(layer ?? page).filter(({ enabled, action }) => enabled ?? action);
  return controls.filter(({ id }) => layer || !page.table || !ONLY_BY_KEY.includes(id));
}

/** The same for any two screens whose controls need about the same room. */
export function outlineOf(screen) {
  const kinds = new Set(offered(screen).map(({ id }) => id.split("-")[0]));
  for (const always of ["bull", "play", "stack"]) kinds.delete(always);
  const { table } = screen.page;
  return [...kinds, table?.tray.size, table?.hand.stacks.length > 7, table?.tray.cards.length > 2].join();
}

/** The actions that make a game move on are the likeliest. Any other has a weight of 1. */
const WEIGHTS = { play: 60, pass: 3, bull: 0.7, claim: 6, skip: 3, ready: 8, play_here: 8, close_sheet: 6 };
const RARE = ["ask_to_leave", "be_screen", "learn", "sit_out", "play_for_me", "confirm", "set_language"];
/** The guided game has a pace of its own, so a walk that strays into it makes for the door. */
const WAY_OUT = { end_lesson: 200, ask_to_leave: 200, confirm: 200, leave: 200 };

export function weightOf({ id, action }, { page, sheet }) {
  if (page.table?.coach) return WAY_OUT[action.type] ?? (id === "menu" ? 100 : 1);
  if (action.type === "pick")
    return (page.table.tray.cards.length === 0 ? 16 : 5) / page.table.hand.stacks.length;
  if (RARE.includes(action.type)) return 0.1;
  if (id === "claim" || id === "cancel") return 10;
  if (sheet && action.type === "close_sheet") return offered({ page, sheet }).length;
  return WEIGHTS[action.type] ?? 1;
}
