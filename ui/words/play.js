/** The play screen, its plan and a round's result. */

import { boardWords } from "./board.js";
import { columns, day, duration, list, sentence, sentences, series } from "./common.js";
import { explain, t } from "./messages.js";
import { ruleWords } from "./rules.js";

/** @param {boolean} [bestKnown] which figure a board's presses are held against */
export const measure = (bestKnown) => (bestKnown ? "bestKnown" : "par");

export const playWords = {
  /** @param {Rust.LevelName} name */
  level: ({ chapter, number }) =>
    chapter
      ? t("play.chapterLevel", { chapter: t(`common.chapters.${chapter}`), number })
      : t("play.level", { number }),
  /**
   * @param {{ kind: Rust.Kind, level: Rust.LevelName | null }} round
   * @returns {string}
   */
  kind({ kind, level }) {
    if (level) return playWords.level(level);
    if (kind === "practice") return t("play.practice");
    if (typeof kind === "string") return t(`common.modes.${kind}`);
    if ("twist" in kind) return t("play.twist", { date: day(kind.twist) });
    return "level" in kind
      ? t("play.level", { number: kind.level })
      : t("play.daily", { date: day(kind.daily) });
  },
  /** @param {Rust.PlayView} view what stands under the round's name */
  detail: ({ twist, boardNumber, boardCount, sandbox, assisted, plan }) =>
    [
      twist && t(`play.twists.${twist}`),
      boardCount > 1 && t("play.boardOfRound", { board: boardNumber, boards: boardCount }),
      sandbox && t("play.sandbox"),
      assisted && t("play.assisted"),
      plan?.preview && t("play.preview"),
    ]
      .filter(Boolean)
      .join(" · "),
  /**
   * @param {Pick<Rust.PlayView, "kind" | "level" | "boardNumber" | "boardCount"> & { twist?: Rust.Twist | null }} view
   * @returns {string}
   */
  where({ kind, level, twist, boardNumber: board, boardCount: boards }) {
    const round = playWords.kind({ kind, level });
    if (boards > 1) return t("play.where", { round, board, boards });
    return sentences(sentence(round), twist && sentence(t(`play.twists.${twist}`)));
  },
  /** @param {Rust.PlayView} view */
  par: (view) =>
    view.sandbox ? sentence(t("play.sandbox")) : t(`play.${measure(view.bestKnown)}.figure`, view),
  /** @type {(count: number, par: number, bestKnown: boolean) => string} */
  cleared: (count, par, bestKnown) =>
    sentences(
      t(`play.${measure(bestKnown)}.cleared`, { count, par }),
      count <= par && !bestKnown && t("play.perfect"),
    ),

  /** @type {(reason: Rust.Reason, place: string, lit: number[]) => string} of its cells */
  reason(reason, place, lit) {
    switch (reason.type) {
      case "lone-shape":
      case "whole-shape":
        return t(`play.reasons.${reason.type}`, { count: reason.times });
      case "signature":
      case "signature-ahead":
        return t(`play.reasons.${reason.type}`, { lit: columns(lit), fix: columns(reason.fix) });
      default:
        return t(`play.reasons.${reason.type}`, { place });
    }
  },
  /** @param {Rust.Lost} lost */
  lost: ({ proven, undos }) =>
    sentences(
      proven ? t("play.lostProven") : t("play.lostUnproven"),
      t("play.backOnTrack", { count: undos }),
    ),

  /** @param {Rust.Question} question */
  question: (question) => ({
    title: t(`play.questions.${question}.title`),
    text: t(`play.questions.${question}.text`),
    accept: t(`play.questions.${question}.accept`),
  }),

  /** @param {Rust.Refusal} reason */
  refusal(reason) {
    switch (reason.code) {
      case "rules":
        return ruleWords.rulesError(reason.error);
      case "unplayable":
        return explain("rules.unplayable", reason.error);
      case "bad-code":
        return explain("share.badCode", reason.error);
      case "cannot-press":
        return t("play.barred.inert");
      case "not-allowed":
        return t(`play.barred.${reason.why}`);
      case "not-allowed-after-plan":
        return reason.why === "inert" || reason.why === "only-switches"
          ? t(`play.barred.${reason.why}`)
          : t(`play.barredAfterPlan.${reason.why}`);
      case "no-quiet":
        return t(`play.noQuiet.${reason.cause}`);
      default:
        return t(`play.refusals.${reason.code}`);
    }
  },
};

export const planWords = {
  /** @param {number} times */
  marked: (times) =>
    times === 0 ? t("plan.unmarked") : sentence(boardWords.mark(t("board.marks.plan"), times)),
  /** @type {(preview: Rust.BoardView, sandbox: boolean) => string} */
  previewed({ goal, remaining: count }, sandbox) {
    if (count === 0 && !sandbox) return t("plan.wouldClear");
    return goal === "off"
      ? t("plan.wouldLeaveLit", { count })
      : t("plan.wouldLeaveToGo", { count });
  },
  /** @param {number[]} lengths that the patterns would give the plan, the shortest first */
  withQuiet: (lengths) =>
    lengths.length > 3
      ? t("plan.withBestQuiet", { length: lengths[0] })
      : t("plan.withQuiet", { lengths: list(lengths.map(String), "disjunction") }),
  /** @type {(index: number, change: number) => string} under the length that it gives */
  quietChange(index, change) {
    const [pattern, count] = [index + 1, Math.abs(change)];
    if (change === 0) return t("plan.quietSame", { pattern });
    return change < 0
      ? t("plan.quietFewer", { count, pattern })
      : t("plan.quietMore", { count, pattern });
  },
};

export const resultWords = {
  /** @param {Rust.BoardResult} board */
  againstPar({ cleared, presses: made, par, bestKnown }) {
    if (!cleared) return t("result.unfinished");
    if (made > par) return t(`result.over.${measure(bestKnown)}`, { count: made - par });
    if (!bestKnown) return t("result.atPar");
    return made < par ? t("result.beatsBestKnown") : t("result.equalsBestKnown");
  },
  /** @param {Rust.ChapterStars} standing */
  chapterEnd: ({ chapter, stars, most }) =>
    t("result.chapterEnd", { chapter: t(`common.chapters.${chapter}`), stars, most }),
  /** @type {(played: Rust.Day, streak: number) => string} */
  dailyShare({ date, twist, result, stars, assisted, late }, streak) {
    const outcome = series(
      result ? resultWords.againstPar(result) : t("result.unfinished"),
      result?.cleared && duration(result.ms),
      assisted && t("result.assisted"),
    );
    return [
      twist
        ? t("result.twistShare", { date, twist: t(`play.twists.${twist}`) })
        : t("result.dailyShare", { date }),
      `${"★".repeat(stars)}${"☆".repeat(3 - stars)} ${outcome}`,
      ...(streak > 0 && !late && !twist ? [sentence(t("daily.streak", { count: streak }))] : []),
    ].join("\n");
  },
};
