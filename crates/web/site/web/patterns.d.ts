// What `wasm-bindgen` makes of crates/web/src/bin/patterns.rs.

export function work(job: string): Uint8Array;

export default function init(): Promise<unknown>;
