/** Choosing a language, and fetching its messages. */

import { FILES, LANGUAGES } from "../words/languages.js";
import { countOf, entriesOf, useCatalogues } from "../words/messages.js";

/** @typedef {keyof typeof FILES} File */
/** @typedef {ReturnType<typeof createLanguage>} Language */

const ENGLISH = LANGUAGES[0];
const EVERY_FILE = /** @type {File[]} */ (Object.keys(FILES));

/** @type {(wanted: string, tag: string) => boolean} pt-PT is a kind of pt-BR, but zh-TW not of zh-Hans */
function isKindOf(wanted, tag) {
  const [language, script] = tag.split("-");
  if (wanted.split("-")[0] !== language) return false;
  return script?.length !== 4 || new Intl.Locale(wanted).maximize().script === script;
}

/**
 * The language that was chosen, or else the first of the system's that the game has.
 *
 * @param {string} choice
 * @param {readonly string[]} system
 */
export function languageFor(choice, system) {
  const offered = [choice, ...system].flatMap((wanted) => [
    ...LANGUAGES.filter(({ tag }) => tag === wanted),
    ...LANGUAGES.filter(({ tag }) => isKindOf(wanted, tag)),
  ]);
  const language = offered[0] ?? ENGLISH;
  return { ...language, variant: system.find((wanted) => isKindOf(wanted, language.tag)) };
}

/** @typedef {[key: string, message: string][]} Entries */

/** @type {(path: string) => Promise<Entries>} a file that is missing or is not JSON has none */
async function fetchEntries(path) {
  const text = await (await fetch(path)).text();
  try {
    return entriesOf(JSON.parse(text));
  } catch {
    return [];
  }
}

/** A system with no language may give one that is no tag, such as C. */
const systemLanguages = () =>
  navigator.languages.filter((tag) => /^[a-z]{2,3}(-[a-zA-Z\d]{2,8})*$/.test(tag));

export function createLanguage() {
  /** @type {Map<string, Entries>} by their paths */
  const fetched = new Map();
  /** @type {File[]} launch waits only for the words of the play screen and of Home */
  let needed = ["game"];
  let chosen = "";

  /** @type {(tag: string, file: File) => Promise<Entries>} */
  async function entriesIn(tag, file) {
    const path = `languages/${tag}/${file}.json`;
    const entries = fetched.get(path) ?? (await fetchEntries(path));
    if (entries.length > 0) fetched.set(path, entries);
    else if (tag === ENGLISH.tag) throw new Error(`${path} did not load`);
    return entries;
  }

  /**
   * Fetches a language, and English where it has gaps. Gives the function that puts it into use.
   *
   * @param {string} choice a language's tag, or "system"
   */
  async function prepare(choice, files = needed) {
    const { tag } = languageFor(choice, systemLanguages());
    const own = await Promise.all(files.map((file) => entriesIn(tag, file)));
    const lacking = files.filter((file, at) => countOf(own[at]) < FILES[file]);
    const english = await Promise.all(lacking.map((file) => entriesIn(ENGLISH.tag, file)));
    const catalogues = [
      { tag, messages: new Map(own.flat()) },
      { tag: ENGLISH.tag, messages: new Map(english.flat()) },
    ].filter(({ messages }) => messages.size > 0);
    return () => {
      const { tag: lang, dir, variant } = languageFor(catalogues[0].tag, systemLanguages());
      useCatalogues(catalogues, variant);
      Object.assign(document.documentElement, { lang, dir });
      [chosen, needed] = [choice, files];
    };
  }

  return {
    prepare,
    /** @param {string} choice at launch, English is better than no game */
    start: async (choice) => (await prepare(choice).catch(() => prepare(ENGLISH.tag)))(),
    /**
     * Gives a module once every message is there for it.
     *
     * @template Module
     * @param {Promise<Module>} loading
     */
    async withAllWords(loading) {
      const before = chosen;
      const [module, use] = await Promise.all([
        loading,
        needed !== EVERY_FILE && prepare(before, EVERY_FILE),
      ]);
      if (use && chosen === before) use();
      return module;
    },
  };
}
