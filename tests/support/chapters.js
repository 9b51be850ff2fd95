/** The chapters whose rules are not the classic ones, and the one press that clears each's first level. */

/** `keys` lead to that press from where the level puts focus. */
export const CHAPTERS = [
  { name: "Wrap-round", rule: /wrapping round the edges/, keys: ["ArrowDown"] },
  { name: "Holes", rule: /A hole has no light/, keys: ["ArrowRight"] },
  {
    name: "Hexagons",
    rule: /hexagons that touch it/,
    keys: ["ArrowDown", "ArrowDown", "ArrowRight"],
  },
  {
    name: "Pictures",
    rule: /Match the goal picture/,
    keys: ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight"],
  },
  { name: "Switches", rule: /whole row or column/, keys: [] },
  { name: "Three states", rule: /After 2 comes 0/, keys: ["ArrowDown", "ArrowRight"] },
  {
    name: "Knights",
    rule: /knight.s move/,
    keys: ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight"],
  },
  { name: "Lit only", rule: /Only a lit tile can be pressed/, keys: [] },
  { name: "Cube", rule: /even round an edge/, keys: [] },
];
