/** Reads as much of Rust's syntax as tells which names a module declares and mentions. */

const PIECE = new RegExp(
  [
    /\/\/.*/,
    /[bc]?r(?<fence>#*)"[\s\S]*?"\k<fence>/,
    /"(?:\\[\s\S]|[^"\\])*"/,
    /'(?:\\.[^']*|[^'\\])'/u,
    /(?:r#)?(?<token>\/\*|::|\.\.|'?\w+|\S)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

const DECLARES = ["const", "enum", "fn", "static", "struct", "trait", "type", "union"];

const isName = (token = "") => /^[a-z_]\w*$/i.test(token);

/** Words and punctuation, without comments, strings or characters. */
export function tokensOf(text) {
  const pieces = new RegExp(PIECE);
  const tokens = [];
  for (let piece = pieces.exec(text); piece; piece = pieces.exec(text)) {
    const { token } = piece.groups;
    if (token === "/*") pieces.lastIndex = endOfComment(text, piece.index);
    else if (token) tokens.push(token);
  }
  return tokens;
}

/** Block comments nest. */
function endOfComment(text, start) {
  let depth = 0;
  for (const mark of text.slice(start).matchAll(/\/\*|\*\//g)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return start + mark.index + 2;
  }
  return text.length;
}

/**
 * @typedef {object} Outline
 * @property {Map<string, Outline | null>} modules null for one that has a file of its own
 * @property {Set<string>} items the other names that it declares
 * @property {{ name: string, path: string[] }[]} uses a glob's name is `*`
 * @property {string[][]} mentions the paths that are written inline
 */

/**
 * Takes a module's tokens off the front of `tokens`, up to its closing brace.
 *
 * @param {string[]} tokens
 * @returns {Outline}
 */
export function takeModule(tokens) {
  const outline = { modules: new Map(), items: new Set(), uses: [], mentions: [] };
  let depth = 0;
  let previous;
  while (tokens.length > 0 && depth >= 0) {
    const token = tokens.shift();
    if (token === "{" || token === "}") {
      depth += token === "{" ? 1 : -1;
    } else if (token === "path" && tokens.slice(0, 3).join(" ") === "= ] mod") {
      // A file that `#[path]` borrows is checked in the crate that it belongs to.
      outline.modules.set(tokens.splice(0, 5)[3], takeModule([]));
    } else if (token === "mod") {
      const [name, opener] = tokens.splice(0, 2);
      outline.modules.set(name, opener === "{" ? takeModule(tokens) : null);
    } else if (token === "use" && tokens[0] !== "<") {
      outline.uses.push(...takeUseTree(tokens, []));
    } else if (DECLARES.includes(previous) && depth === 0) {
      outline.items.add(token);
    } else if (isName(token) && ![".", "::", "fn"].includes(previous)) {
      const path = [token];
      while (tokens[0] === "::" && isName(tokens[1])) path.push(tokens.splice(0, 2)[1]);
      // A lone word in lower case is a variable or a field, unless it is called.
      const isItem = path.length > 1 || /^[A-Z]/.test(token) || ["(", "::"].includes(tokens[0]);
      if (isItem) outline.mentions.push(path);
    }
    previous = token;
  }
  return outline;
}

/** Flattens `a::{self, b::*, c as d}` into a name and a path for each leaf. */
function takeUseTree(tokens, prefix) {
  const path = [...prefix];
  for (;;) {
    const token = tokens.shift();
    if (token === "*") return [{ name: "*", path }];
    if (token === "{") break;
    if (token === "::") continue;
    if (token !== "self" || path.length === 0) path.push(token);
    if (tokens[0] === "as") return [{ name: tokens.splice(0, 2)[1], path }];
    if (tokens[0] !== "::") return [{ name: path.at(-1), path }];
  }
  const leaves = [];
  while (tokens.length > 0 && tokens[0] !== "}") {
    if (tokens[0] === ",") tokens.shift();
    else leaves.push(...takeUseTree(tokens, path));
  }
  tokens.shift();
  return leaves;
}
