/** Runs in the page. A guided game offers only its next step, so there it takes whatever is offered. */
export function nextMove({ suspicious, guided }) {
  const ready = (id) =>
    document.querySelector(`[data-layer]:not([aria-hidden]) [data-control^="${id}"][data-ready]`);
  if (!document.querySelector(".playing") || document.querySelector(".prompt")) return { over: true };
  if (document.querySelector("[data-pending]")) return null;
  const yourTurn = document.querySelector("[data-kind=your_turn]");
  const isChosen = document.querySelector(".offers .option[aria-pressed=true]");
  const unchosen = isChosen ? null : ready("claim");
  const skips = document.querySelectorAll(".stack").length % 2 === 0;
  const move = guided
    ? (ready("bull") ?? ready("play") ?? ready("stack-") ?? ready("pass"))
    : (suspicious && ready("bull")) ||
      ready("pass") ||
      (yourTurn &&
        (document.querySelector(".tray button")
          ? (unchosen ?? ready("play"))
          : (skips && ready("skip")) || ready("stack-")));
  if (!move) return null;
  const { x, y, width, height } = move.getBoundingClientRect();
  return { id: move.dataset.control, x: x + width / 2, y: y + height / 2 };
}
