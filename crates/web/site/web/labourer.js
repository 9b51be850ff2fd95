/** A worker for the jobs of the Patterns screen. */

import { connect } from "./channel.js";
import init, { work } from "./patterns.js";

const ready = init();

connect(self, { work: (job) => ready.then(() => work(job)) });
