/** The Privacy page: what the app keeps, and that it sends nothing. */

import { page, sections } from "../parts/page.js";
import { common } from "../words/common.js";
import { privacyPromise, privacySections } from "../words/menus.js";

/**
 * @param {import("../app/app.js").App} app
 * @returns {import("../app/router.js").Screen}
 */
export const createScreen = (app) => ({
  element: page(
    app,
    common.screens.privacy,
    ...sections(privacySections(Boolean(app.door.browser))),
  ),
  gist: () => privacyPromise,
});
