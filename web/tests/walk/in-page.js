// These run in the page. They know only the controls' ids, and nothing of the styles.

/**
 * What keeps these controls from a thumb. One with `mayScroll` is first scrolled to, in whatever a
 * thumb can scroll.
 */
export function sightFaults(wanted) {
  const INSET = 0.25;
  function scrollTo(element) {
    for (let box = element.parentElement; box; box = box.parentElement) {
      if (getComputedStyle(box).overflowY !== "auto") continue;
      const [outer, inner] = [box, element].map((one) => one.getBoundingClientRect());
      box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    }
  }
  function fault({ id, mayScroll }) {
    const copies = [...document.querySelectorAll(`[data-control="${CSS.escape(id)}"]`)];
    const element = copies.findLast((copy) => copy.checkVisibility());
    if (!element) return `${id} is not drawn`;
    if (mayScroll) scrollTo(element);
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const corner = Math.min(width, height) * INSET;
    const edges = [
      [x, top + 2],
      [x, bottom - 2],
      [left + corner, y],
      [right - corner, y],
    ];
    const hit = (point) => document.elementFromPoint(...point);
    const thief = hit([x, y])?.closest("[data-control]")?.dataset.control;
    if (!element.contains(hit([x, y]))) return `a tap on ${id} hits ${thief ?? "no control"}`;
    if (!edges.every((point) => element.contains(hit(point)))) return `${id} is cut off`;
    if (Math.min(width, height) < 43.9) return `${id} is too small`;
    // A notice lets taps through, but not the eye.
    const isUnderNotice = [...document.querySelectorAll(".notice")]
      .map((notice) => notice.getBoundingClientRect())
      .some((box) => box.left < right && left < box.right && box.top < bottom && top < box.bottom);
    return id === "bull" && isUnderNotice && "a notice covers bull";
  }
  return wanted.map(fault).filter(Boolean);
}

/**
 * Has a second tap land on this point as soon as the page shows what the next tap did. Timed from
 * outside, it would come too late on a busy computer.
 */
export function tapAgainAtOnce({ x, y }) {
  const app = document.getElementById("app");
  const isWaiting = () => document.querySelector("[data-pending]");
  window.secondTap = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (isWaiting()) return;
      watcher.disconnect();
      for (const animation of document.getAnimations()) {
        if (animation.effect.target.closest("[data-layer]:not(main)")) animation.finish();
      }
      const target = document.elementFromPoint(x, y);
      const where = { clientX: x, clientY: y, bubbles: true, pointerId: 99, pointerType: "touch" };
      for (const type of ["pointerdown", "pointerup"]) target.dispatchEvent(new PointerEvent(type, where));
      resolve(target.closest("[data-control]")?.dataset.control);
    });
    const watch = () => watcher.observe(app, { subtree: true, childList: true, attributes: true });
    addEventListener("pointerup", watch, { once: true });
  });
}
