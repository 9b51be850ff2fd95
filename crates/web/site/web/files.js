/** The saved files, as texts in IndexedDB under their names. */

const DATABASE = "lights-out";
const STORE = "files";

/**
 * Counts the times that a tab has taken over. One that has lost its lock may not have heard yet, so
 * each write checks this too.
 */
const TAKEOVERS = "takeovers";

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function openDatabase() {
  const request = indexedDB.open(DATABASE, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
}

/** @typedef {ReturnType<typeof createFiles>} Files */

/**
 * @param {import("./keeping.js").Hold} hold
 * @param {(name: string) => void} onWritten
 */
export function createFiles(hold, onWritten) {
  /** @type {IDBDatabase | undefined} */
  let database;
  /** @type {number | undefined} as it was at launch */
  let takeovers;

  /**
   * Does all of `work` or none, and waits until it is on the disk.
   *
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<Result>} work
   */
  async function transact(mode, work) {
    if (hold === "denied") throw new Error("Storage is denied");
    database ??= await openDatabase();
    try {
      const transaction = database.transaction(STORE, mode, { durability: "strict" });
      const stored = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new Error("The write was undone"));
      });
      const [result] = await Promise.all([work(transaction.objectStore(STORE)), stored]);
      return result;
    } catch (error) {
      // A browser may drop the connection while the tab is put away, so the next try makes another.
      database?.close();
      database = undefined;
      throw error;
    }
  }

  /** @type {(store: IDBObjectStore) => Promise<number>} */
  const countTakeovers = async (store) => Number(await resultOf(store.get(TAKEOVERS))) || 0;

  /** @param {(store: IDBObjectStore) => Promise<unknown>} work */
  const write = (work) =>
    transact("readwrite", async (store) => {
      if ((await countTakeovers(store)) > (takeovers ?? 0)) hold = "elsewhere";
      if (hold !== "ours") throw new Error("Another tab has the game");
      await work(store);
    });

  /** @type {(store: IDBObjectStore, from: string, to: string) => Promise<void>} */
  async function copy(store, from, to) {
    const contents = await resultOf(store.get(from));
    if (contents !== undefined) store.put(contents, to);
  }

  return {
    isHeldElsewhere: () => hold === "elsewhere",

    giveWay() {
      hold = "elsewhere";
    },

    /** Stops every write of the tabs that are open now. */
    fenceOthers: () =>
      transact("readwrite", async (store) => {
        store.put((await countTakeovers(store)) + 1, TAKEOVERS);
      }),

    /** @param {string} name */
    read: (name) =>
      transact("readonly", async (store) => {
        takeovers ??= await countTakeovers(store);
        const text = await resultOf(store.get(name));
        return text === undefined ? undefined : new TextEncoder().encode(text);
      }),

    /** @type {(from: string, to: string) => Promise<void>} */
    copy: (from, to) => write((store) => copy(store, from, to)),

    /** @type {(name: string, text: string, backup?: string) => Promise<void>} */
    async replace(name, text, backup) {
      await write(async (store) => {
        if (backup) await copy(store, name, backup);
        store.put(text, name);
      });
      onWritten(name);
    },
  };
}
