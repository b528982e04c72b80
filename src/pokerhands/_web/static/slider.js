// A slider jumps to a finger at once, even one that only means to scroll the page past it.

const SLIDE = 8; // pixels
const AFTER_A_SCROLL = 1000; // milliseconds

/** `onSlide` is called for a mouse, a key, a tap or a sideways drag, and never for a scroll. */
export function watchSlider(slider, onSlide) {
  let touch; // a finger whose meaning is not known yet, or which has turned out to scroll

  function accept() {
    const hasMoved = slider.value !== touch.value;
    touch = undefined;
    if (hasMoved) slider.dispatchEvent(new Event("input", { bubbles: true }));
  }

  slider.addEventListener("pointerdown", ({ pointerType, clientX: x, clientY: y }) => {
    touch = pointerType === "mouse" ? undefined : { x, y, value: slider.value };
  });
  slider.addEventListener("keydown", () => {
    touch = undefined;
  });
  slider.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!touch || touch.scrolls) return;
    const [across, down] = [Math.abs(clientX - touch.x), Math.abs(clientY - touch.y)];
    if (Math.max(across, down) < SLIDE) return;
    if (across > down) accept();
    else touch.scrolls = true;
  });
  for (const type of ["pointerup", "pointercancel"]) {
    slider.addEventListener(type, () => {
      if (!touch) return;
      if (type === "pointerup" && !touch.scrolls) return accept();
      const ended = Object.assign(touch, { scrolls: true });
      slider.value = ended.value;
      // A screen reader moves it with no pointer at all.
      setTimeout(() => {
        if (touch === ended) touch = undefined;
      }, AFTER_A_SCROLL);
    });
  }
  slider.addEventListener("input", (event) => {
    if (!touch) return onSlide();
    event.stopPropagation();
    if (touch.scrolls) slider.value = touch.value;
  });
}
