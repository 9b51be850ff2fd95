// Written by `npm run languages` from ui/languages. Do not edit it.

export const LANGUAGES = [
  { tag: "en", name: "English", dir: "ltr" },
  { tag: "ar", name: "العربية", dir: "rtl" },
  { tag: "de", name: "Deutsch", dir: "ltr" },
  { tag: "es", name: "Español", dir: "ltr" },
  { tag: "ja", name: "日本語", dir: "ltr" },
  { tag: "pt-BR", name: "Português (Brasil)", dir: "ltr" },
  { tag: "zh-Hans", name: "简体中文", dir: "ltr" },
];

/** How many messages each file has when it is whole. */
export const FILES = {
  game: 580,
  learn: 254,
  menus: 263,
  sheet: 50,
  solver: 350,
};
