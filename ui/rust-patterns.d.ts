// Written by `UPDATE_TYPES=1 cargo test -p lights-out-patterns`. Do not edit.

declare namespace Rust {

/**
 * The first line of a reply. The cells follow in rows of whole little-endian 64-bit words, with
 * the leftmost cell in the lowest bit.
 */
type PatternFigures = { size: number, largest: number, presses: number,
/**
 * The board has 2 to this power solutions.
 */
nullity: number, proof: PatternProof, };

/**
 * Whether a solution is the shortest. While that is `pending`, ask to shorten it.
 */
type PatternProof = "proven" | "pending" | "unproven";

/**
 * What the Patterns screen wants next.
 */
type PatternRequest = { "type": "show", size: PatternSize, } | { "type": "shorten", size: PatternSize, } | { "type": "stop" };

/**
 * The side of a square board, from 1 to the largest that the screen draws.
 */
type PatternSize = number;

}
