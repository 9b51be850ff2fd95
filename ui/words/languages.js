// Written by `npm run languages` from ui/languages. Do not edit it.

export const LANGUAGES = [
  { tag: "en", name: "English", dir: "ltr" },
];

/** How many messages each file has when it is whole. */
export const FILES = {
  game: 580,
  learn: 254,
  menus: 263,
  sheet: 50,
  solver: 351,
};
