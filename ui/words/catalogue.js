/** Reading a language's files. */

/** @typedef {{ [name: string]: string | Tree }} Tree */

/** The ending of a key that is one plural form of a message. */
export const FORM = /_(zero|one|two|few|many|other)$/;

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
