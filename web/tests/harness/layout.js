/** Runs in the page: what a player could not see or reach. */
export function layoutFaults() {
  const faults = [];
  const layer = document.querySelector("[data-layer]:not([aria-hidden])");
  const name = (element) => element.dataset.control ?? element.className;
  const overlap = (one, two) =>
    one.left < two.right - 1 &&
    two.left < one.right - 1 &&
    one.top < two.bottom - 1 &&
    two.top < one.bottom - 1;
  const shown = (selector) =>
    [...layer.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  for (const target of shown("button, a, input")) {
    if (getComputedStyle(target).display === "grid")
      faults.push(`${name(target)} is a grid, which needs Chromium 83`);
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) faults.push(`${name(target)} is ${width} by ${height}`);
  }
  for (const target of shown(
    ".moves button, .stack, .offers button, .about button, .footing button, .top button, .table-screen :is(.qr, h1:not(.unseen), .board li, .member)",
  )) {
    const { left, top, right, bottom } = target.getBoundingClientRect();
    const inside = left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (!inside || !target.contains(hit)) faults.push(`${name(target)} is out of sight`);
  }
  for (const box of layer.querySelectorAll(".button, .row, .scroll")) {
    const tooTall = box.matches(".button") && box.scrollHeight > box.clientHeight + 1;
    if (tooTall || box.scrollWidth > box.clientWidth + 1) faults.push(`${name(box)} overflows`);
  }
  // On a table screen every line must be whole, as nobody scrolls it.
  const lines = shown(".table-screen :is(.row, .member, .tip, .caption, .footing p, .side .invitation)");
  for (const line of lines) {
    const { left, top, right, bottom } = line.getBoundingClientRect();
    const hits = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
    const isUnder = (other) =>
      other !== line && overlap(other.getBoundingClientRect(), { left, top, right, bottom });
    if (!hits.every((hit) => line.contains(hit)) || lines.some(isUnder))
      faults.push(`"${line.textContent}" is cut off`);
  }
  const seats = shown(".seats :is(.avatar, .plate, small)").map((part) => [
    part.closest("li"),
    part.getBoundingClientRect(),
  ]);
  for (const [seat, one] of seats) {
    const overlaps = ([other, two]) => other !== seat && overlap(one, two);
    if (seats.some(overlaps)) faults.push(`the seat of ${seat.title} touches another`);
  }
  for (const piece of shown(".middle :is(.bubble, .due, .pile)")) {
    const box = piece.getBoundingClientRect();
    if (seats.some(([, seat]) => overlap(box, seat))) faults.push(`${name(piece)} touches a seat`);
  }
  for (const piece of shown(
    ".face-off :is(.portrait, .card), .lie-shown :is(.avatar, .card, h1, .stamp), .headline",
  )) {
    const { left, top, right, bottom } = piece.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      faults.push(`${name(piece)} is cut off`);
  }
  // A rank is the line above its suit. A count may touch the room that the font leaves round it.
  for (const badge of shown(".stack .badge")) {
    const [stack, count] = [badge.parentElement, getComputedStyle(badge, "::after")];
    const em = parseFloat(getComputedStyle(stack.querySelector(".front")).fontSize);
    const suit = stack.querySelector(".suit").getBoundingClientRect().top - stack.getBoundingClientRect().top;
    const [top, bottom] = [parseFloat(count.top), stack.offsetHeight - parseFloat(count.bottom)];
    if (top < suit - 0.25 * em && bottom > suit - 0.75 * em) faults.push(`a count covers ${name(stack)}`);
  }
  for (const row of shown(".seats")) {
    const [{ left }, first] = [row, row.firstElementChild].map((box) => box.getBoundingClientRect());
    if (left - first.left > row.scrollLeft + 1) faults.push("the first seat cannot be scrolled to");
  }
  if (getComputedStyle(document.documentElement).overscrollBehaviorY !== "none")
    faults.push("a swipe down reloads");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}
