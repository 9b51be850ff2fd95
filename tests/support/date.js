/**
 * The game's own date, set by `faketime`. The page's clock is left alone.
 *
 *     const { gameEnv, setDate } = fakeDate(t, "2027-03-10");
 *     const { page } = await openPage(t, { gameEnv });
 *     setDate("2027-03-11");
 */

import { execFileSync } from "node:child_process";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * @param {Pick<import("node:test").TestContext, "after">} t
 * @param {string} date
 */
export function fakeDate(t, date) {
  const folder = mkdtempSync(join(tmpdir(), "lights-out-"));
  t.after(() => rmSync(folder, { recursive: true }));
  /** @param {string} next */
  const setDate = (next) => {
    writeFileSync(join(folder, "next"), `${next} 12:00:00`);
    renameSync(join(folder, "next"), join(folder, "time"));
  };
  setDate(date);
  const gameEnv = {
    LD_PRELOAD: String(execFileSync("faketime", ["-m", "now", "printenv", "LD_PRELOAD"])).trim(),
    FAKETIME_TIMESTAMP_FILE: join(folder, "time"),
    FAKETIME_NO_CACHE: "1",
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
  };
  return { gameEnv, setDate };
}
