/** Ignoring input that was meant for what was on screen a moment ago. */

/** Nobody can read a button and choose it sooner than this, so an earlier key was meant elsewhere. */
const ARRIVAL_MS = 250;

/** The longest that a finger is taken to be lifted between the halves of a slow double tap. */
const DOUBLE_TAP_MS = 600;

/** How far it may drift meanwhile, in pixels. */
const DOUBLE_TAP_DRIFT = 28;

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
const isPress = ({ key }) => key === "Enter" || key === " ";

/**
 * @param {EventTarget | null} target
 * @returns {Element | null}
 */
function controlOf(target) {
  if (!(target instanceof Element)) return null;
  return target.closest("label")?.control ?? target.closest("button, input, select, textarea");
}

/**
 * A phone's screen reader acts as a pointer too: TalkBack as a mouse that presses with no force,
 * and VoiceOver as a finger of no size.
 *
 * @param {PointerEvent} event
 */
const isSynthetic = ({ pointerType, pressure, width }) =>
  /Android/.test(navigator.userAgent) ? pointerType === "mouse" && pressure === 0 : width < 1;

/** @typedef {ReturnType<typeof createSlips>} Slips */

export function createSlips() {
  /** @type {PointerEvent | undefined} how the latest tap or click began */
  let down;
  /** @type {{ click: MouseEvent, control: Element, isStale?: boolean } | undefined} */
  let first;

  /**
   * Keys and screen readers click with no `detail`.
   *
   * @param {UIEvent} event
   */
  const isByHand = (event) => event.detail > 0 && down !== undefined && !isSynthetic(down);

  /**
   * Whether this is the second half of a double tap, and what the first half hit has gone.
   *
   * @param {MouseEvent} event
   */
  function isSlip(event) {
    if (!first || !down || !isByHand(event)) return false;
    const { clientX: x, clientY: y, timeStamp } = first.click;
    const lifted = down.timeStamp - timeStamp;
    // A label passes its own click on, with no new touch between the two.
    if (lifted < 0 || lifted > DOUBLE_TAP_MS) return false;
    if (Math.hypot(event.clientX - x, event.clientY - y) > DOUBLE_TAP_DRIFT) return false;
    if (first.isStale) return true;
    // If it has not moved, a tap just over its edge is meant for its neighbour.
    return ![event.target, document.elementFromPoint(x, y)].map(controlOf).includes(first.control);
  }

  /**
   * Says that the control just tapped has a new meaning. One that is replaced, hidden, moved or
   * covered is noticed without this.
   */
  function noteSceneChange() {
    if (first) first.isStale = true;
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
  /** @param {MouseEvent} click a slip starts no new wait, so steady tapping always gets through */
  const judgeClick = (click) => {
    if (isSlip(click)) return ignore(click);
    const control = controlOf(click.target);
    first = control && isByHand(click) ? { click, control } : undefined;
  };
  /** @param {PointerEvent} event */
  const noteDown = (event) => {
    down = event;
  };
  addEventListener("keydown", ignoreHeld, true);
  addEventListener("pointerdown", noteDown, true);
  // This one would move focus, or open a dropdown.
  addEventListener("mousedown", (event) => isSlip(event) && ignore(event), true);
  addEventListener("click", judgeClick, true);

  return { noteSceneChange, guardArrival, isByHand };
}
