/** Getting about the real window by mouse. Each function takes an app from `launchApp`. */

const HOME = "Lights Out";

/** Waits for the screen with this heading. The play screen's is the name of its round. */
export const untilScreen = (app, heading) =>
  app.until(async () => (await app.text("h1")) === heading, `the screen ${heading}`);

export const untilHome = (app) => untilScreen(app, HOME);

/** From the play screen, goes Home and then clicks each of these buttons. */
export async function viaHome(app, ...names) {
  await app.click("Home");
  await untilHome(app);
  for (const name of names) await app.click(name);
}

/**
 * @param {"Menu" | "Help"} menu
 * @param {string} name
 */
export async function chooseFrom(app, menu, name) {
  await app.click(menu);
  await app.until(async () => (await app.text("dialog h2")) === menu, `${menu} to open`);
  await app.click(name);
}
