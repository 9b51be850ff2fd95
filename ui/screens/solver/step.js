/** What the Solver screen and each of its steps expect of each other. Only types are here. */

/** @typedef {(action: Rust.SolverAction) => void} Send */

/**
 * @template {Rust.SolverStep} Name
 * @typedef {Extract<Rust.SolverView, { step: Name }>} ViewOf
 */

/**
 * @template {Rust.SolverStep} Name
 * @typedef {object} Step
 * @property {HTMLElement} element
 * @property {HTMLElement} [heading] goes before the board. A step without one has no board.
 * @property {(view: ViewOf<Name>, event: Rust.SolverEvent) => void} draw
 * @property {(view: ViewOf<Name>, lead: string) => void} arrive places the focus, and says where
 * @property {(view: ViewOf<Name>, event: Rust.SolverEvent) => void} tell says what has happened
 * @property {(view: ViewOf<Name>) => string} [status]
 */

export {};
