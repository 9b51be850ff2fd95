/** Choosing a language, and fetching its messages. */

import { countOf, entriesOf } from "../words/catalogue.js";
import { FILES, LANGUAGES } from "../words/languages.js";
import { useCatalogues } from "../words/messages.js";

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

/** @type {(tag: string, file: File) => Promise<[string, string][]>} */
const fetchFile = async (tag, file) =>
  entriesOf(await (await fetch(`languages/${tag}/${file}.json`)).json());

/** @type {(tag: string, files: File[]) => Promise<import("../words/messages.js").Catalogue[]>} */
async function fetchCatalogues(tag, files) {
  /** @type {[string, string][][]} */
  const english = [];
  async function withEnglish(/** @type {File} */ file) {
    if (tag === ENGLISH.tag) return fetchFile(tag, file);
    const own = await fetchFile(tag, file).catch(() => []);
    if (countOf(own) < FILES[file]) english.push(await fetchFile(ENGLISH.tag, file));
    return own;
  }
  const own = await Promise.all(files.map(withEnglish));
  return [
    { tag, messages: new Map(own.flat()) },
    { tag: ENGLISH.tag, messages: new Map(english.flat()) },
  ].filter(({ messages }) => messages.size > 0);
}

export function createLanguage() {
  /** @type {File[]} launch waits only for the words of the play screen and of Home */
  let loaded = ["game"];
  let chosen = "";
  /** @type {(() => void)[]} */
  const listeners = [];

  /** @type {(choice: string, files: File[]) => Promise<void>} */
  async function load(choice, files) {
    // A system with no language may give one that is no tag, such as C.
    const system = navigator.languages.filter((tag) => /^[a-z]{2,3}(-[a-zA-Z\d]{2,8})*$/.test(tag));
    const wanted = languageFor(choice, system);
    const catalogues = await fetchCatalogues(wanted.tag, files);
    const { tag, dir, variant } = languageFor(catalogues[0].tag, system);
    useCatalogues(catalogues, variant);
    Object.assign(document.documentElement, { lang: tag, dir });
    [chosen, loaded] = [choice, files];
  }

  return {
    /** @param {string} choice a language's tag, or "system" */
    async use(choice) {
      await load(choice, loaded);
      for (const listener of listeners) listener();
      return true;
    },
    /**
     * Gives a module once every message is there for it.
     *
     * @template Module
     * @param {Promise<Module>} loading
     */
    async withAllWords(loading) {
      const [module] = await Promise.all([
        loading,
        loaded === EVERY_FILE || load(chosen, EVERY_FILE),
      ]);
      return module;
    },
    /** @param {() => void} listener */
    onChange(listener) {
      listeners.push(listener);
    },
  };
}
