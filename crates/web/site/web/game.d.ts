// What `wasm-bindgen` makes of crates/web/src, which is not built when types are checked.

export type Start = {
  /** The answer to the command `platform`. */
  system: string;
  seed: bigint;
  /** Where the game is published, if the build has been told. */
  address?: string;
};

export class Game {
  constructor(start: Start, page: object, files: import("./files.js").Files);
  serve(command: string, args: string): Promise<string | Uint8Array>;
}

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
