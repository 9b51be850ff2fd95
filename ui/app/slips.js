/** Ignoring input that was meant for what was on screen a moment ago. */

/** Nobody can read a button and choose it sooner than this, so an earlier key was meant elsewhere. */
const ARRIVAL_MS = 250;

/** The longest that systems usually wait for the second half of a double click. */
const DOUBLE_CLICK_MS = 500;

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
const isPress = ({ key }) => key === "Enter" || key === " ";

/** @typedef {ReturnType<typeof createSlips>} Slips */

export function createSlips() {
  let changedAt = -Infinity;

  /** Says that what is under the pointer is changing, so a double click's second half is a slip. */
  function noteSceneChange() {
    changedAt = performance.now();
  }

  /**
   * For a moment, ignores Enter and Space inside what has just taken the place of a board.
   *
   * @param {HTMLElement} element
   */
  function guardArrival(element) {
    /** @param {KeyboardEvent} event */
    const guard = (event) => isPress(event) && ignore(event);
    noteSceneChange();
    element.addEventListener("keydown", guard, true);
    element.classList.add("arriving");
    setTimeout(() => {
      element.removeEventListener("keydown", guard, true);
      element.classList.remove("arriving");
    }, ARRIVAL_MS);
  }

  // A held Enter or Space would go on to press whatever gets focus next.
  /** @param {KeyboardEvent} event */
  const ignoreHeld = (event) => {
    if (event.repeat && isPress(event) && event.target instanceof HTMLButtonElement) ignore(event);
  };
  /** @param {MouseEvent} event */
  const ignoreSecondClick = (event) => {
    if (event.detail < 2) changedAt = -Infinity;
    else if (performance.now() - changedAt < DOUBLE_CLICK_MS) ignore(event);
  };
  addEventListener("keydown", ignoreHeld, true);
  addEventListener("mousedown", ignoreSecondClick, true);
  addEventListener("click", ignoreSecondClick, true);

  return { noteSceneChange, guardArrival };
}
