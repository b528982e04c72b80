// The first tap of two may move the page, so the second would press something else. It is dropped.

const WITHIN = { milliseconds: 500, pixels: 16 };
let last;

const placeOf = (control) => JSON.stringify(control.getBoundingClientRect());

/** Another control, while the one first pressed is still where it was. */
const isNeighbour = (control) => control !== last.control && placeOf(last.control) === last.place;

addEventListener(
  "click",
  (event) => {
    if (!event.detail) return; // the keyboard
    const { clientX: x, clientY: y, timeStamp, target } = event;
    const isSecond =
      last &&
      timeStamp - last.timeStamp < WITHIN.milliseconds &&
      Math.hypot(x - last.x, y - last.y) < WITHIN.pixels;
    const control = target.closest("button, a");
    // These never move, and are meant to be pressed quickly.
    const stays = target.closest(".deck, #hands, #heat, #add-player");
    const isMeant = (stays && stays === last?.stays) || (isSecond && isNeighbour(control));
    if (isSecond && !isMeant) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = control ? { x, y, timeStamp, stays, control, place: placeOf(control) } : undefined;
    }
  },
  { capture: true },
);
