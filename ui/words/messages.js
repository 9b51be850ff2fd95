/**
 * The messages of the language in use. Each is a whole sentence or label, in i18next's JSON v4: a
 * value is `{{name}}`, or `{{name, capital}}` where it begins a sentence, and a message that counts
 * has a form for each of its language's plurals. `keys.d.ts` is written from the English ones.
 */

/** @typedef {keyof Words.Messages} Key */

/**
 * The values that every one of these messages needs.
 *
 * @template {Key} Keys
 * @typedef {(Keys extends unknown ? (values: Words.Messages[Keys]) => void : never) extends
 *   (values: infer All) => void ? All : never} Values
 */

/**
 * @typedef {object} Catalogue
 * @property {string} tag
 * @property {Map<string, string>} messages by their keys, each plural form apart
 * @property {Intl.PluralRules} [plurals]
 */

/** @typedef {{ [name: string]: string | Tree }} Tree */

const FORMS = ["zero", "one", "two", "few", "many", "other"];

/** The ending of a key that is one plural form of a message. */
export const FORM = new RegExp(`_(${FORMS.join("|")})$`);

/**
 * Each message with its key. A translation site leaves an empty one for what is still to be done.
 *
 * @type {(tree: Tree, prefix?: string) => [key: string, message: string][]}
 */
export const entriesOf = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([name, part]) => {
    if (typeof part !== "string") return entriesOf(part, `${prefix}${name}.`);
    return part ? [[prefix + name, part]] : [];
  });

/** @param {[string, string][]} entries how many messages they are, whatever their plural forms */
export const countOf = (entries) =>
  entries.filter(([key]) => !FORM.test(key) || key.endsWith("_other")).length;

/** @type {Catalogue[]} the language, and then English if anything is missing from it */
let catalogues = [];
let regional = "en";
/** @type {Intl.NumberFormat | undefined} */
let numberFormat;

/**
 * @param {Catalogue[]} chosen
 * @param {string} [variant] the player's own kind of that language, such as es-MX
 */
export function useCatalogues(chosen, variant) {
  [catalogues, numberFormat] = [chosen, undefined];
  regional = variant ?? t("language.locale");
}

/** For numbers and dates. Their digits are always those of the tiles and of the board formats. */
export const locale = () => `${regional}-u-nu-latn`;

/** @param {number} value */
export function number(value) {
  // Making a format takes milliseconds, which the small counts of play can do without.
  if (Number.isInteger(value) && value < 1000) return `${value}`;
  numberFormat ??= new Intl.NumberFormat(locale(), { maximumFractionDigits: 1 });
  return numberFormat.format(value);
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(catalogue: Catalogue, key: string, count: unknown) => string | undefined} */
function find(catalogue, key, count) {
  const { messages, tag } = catalogue;
  if (typeof count !== "number") return messages.get(key);
  /** @param {string | false} form */
  const inForm = (form) => messages.get(`${key}_${form}`);
  const other = inForm("other");
  // It may have been chosen from among messages of which only some count.
  if (!other) return messages.get(key);
  // The first use of `Intl` takes milliseconds, which a message with one wording can do without.
  if (FORMS.every((form) => (inForm(form) ?? other) === other)) return other;
  catalogue.plurals ??= new Intl.PluralRules(tag);
  return inForm(count === 0 && "zero") ?? inForm(catalogue.plurals.select(count)) ?? other;
}

/** @type {(key: string, values: Record<string, unknown>) => string} */
function word(key, values) {
  const message = catalogues.map((one) => find(one, key, values.count)).find(Boolean);
  if (!message) throw new Error(`No message is loaded for ${key}`);
  return message.replace(/\{\{(\w+)(, capital)?\}\}/g, (_, name, capital) => {
    const value = values[name];
    if (typeof value === "number") return number(value);
    return capital ? capitalised(`${value}`) : `${value}`;
  });
}

/**
 * A message, with its values put in.
 *
 * @type {<Keys extends Key>(key: Keys, ...values: unknown extends Values<Keys> ? [] : [Values<Keys>]) => string}
 */
export const t = (key, ...[values]) => word(key, Object(values));

/**
 * The message of a group that is named by an error's code, with the error's fields as its values.
 *
 * @type {<Group extends string, Coded extends { code: string }>(
 *   group: Group,
 *   error: Coded & NoInfer<Explained<Group, Coded>>,
 * ) => string}
 */
export const explain = (group, error) => word(`${group}.${error.code}`, error);

/**
 * Those errors that have a message, and every value that it needs.
 *
 * @template {string} Group
 * @template Coded
 * @typedef {Coded extends { code: infer Code extends string }
 *   ? `${Group}.${Code}` extends infer Its extends Key
 *     ? Coded extends Words.Messages[Its] ? Coded : never
 *     : never
 *   : never} Explained
 */

/**
 * Each of `names` with its message in a group, as a choice lists them.
 *
 * @type {<Group extends string, const Name extends string>(
 *   group: Group,
 *   names: readonly (Name & NoInfer<NamesIn<Group>>)[],
 * ) => [Name, string][]}
 */
export const named = (group, names) => names.map((name) => [name, word(`${group}.${name}`, {})]);

/**
 * @template {string} Group
 * @typedef {{ [One in Key]: One extends `${Group}.${infer Name}` ? Name : never }[Key]} NamesIn
 */

/** @param {string} group its messages by their names, with no values put in */
export const messagesIn = (group) =>
  Object.fromEntries(
    [...catalogues[0].messages]
      .filter(([key]) => key.startsWith(`${group}.`))
      .map(([key, message]) => [key.slice(group.length + 1), message]),
  );
