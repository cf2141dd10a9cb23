// Runs before the page in its tests: it watches, and stands in for what a headless browser lacks.

"use strict";

Object.assign(window, { standIns: (() => {
  const [COLUMNS, ROWS] = [66, 28];
  /** @type {string[]} */
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(`a request: ${event.blockedURI}`));

  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  /** @param {ArrayLike<number>} bytes */
  const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

  // Time.

  /**
   * Null while the real clock runs.
   * @type {number | null}
   */
  let now = null;
  /**
   * The calls that are yet to come.
   * @type {Map<number, () => void>}
   */
  const timers = new Map();
  const [realNow, realSet, realClear] = [performance.now.bind(performance), setTimeout, clearTimeout];
  performance.now = () => (now === null ? realNow() : now);
  Object.assign(window, {
    /**
     * @param {() => void} call
     * @param {number} delay
     */
    setTimeout(call, delay) {
      const ring = () => (timers.delete(handle), call());
      const handle = realSet(now === null ? ring : () => {}, delay);
      timers.set(handle, ring);
      return handle;
    },
    /** @param {number} handle */
    clearTimeout: (handle) => (timers.delete(handle), realClear(handle)),
  });

  /** @type {Promise<number>} */
  const firstPicture = new Promise((resolve) => {
    const canvases = CanvasRenderingContext2D.prototype;
    const put = canvases.putImageData;
    canvases.putImageData = function (picture, left, top) {
      canvases.putImageData = put;
      this.putImageData(picture, left, top);
      resolve(realNow());
    };
  });

  /** With the clock stopped, lets a journey take its steps. */
  function finishWork() {
    while (now !== null && find("#screen").ariaBusy === "true") {
      now += 12;
      [...timers.values()].forEach((ring) => ring());
    }
  }

  /** @param {string} key */
  function press(key) {
    for (const kind of ["keydown", "keyup"]) {
      find("#screen").dispatchEvent(new KeyboardEvent(kind, { key, bubbles: true }));
    }
  }

  /**
   * An element's middle, or that of the first of some words on the screen.
   * @param {string} target
   */
  function placeOf(target) {
    const isControl = target.startsWith("[data-");
    const { left, top, width, height } = find(isControl ? target : "#screen").getBoundingClientRect();
    if (isControl) {
      return width > 0 ? [left + width / 2, top + height / 2] : null;
    }
    const rows = String(find("#screen").textContent).split("\n");
    const row = rows.findIndex((it) => it.includes(target));
    const column = row < 0 ? 0 : rows[row].indexOf(target);
    return row < 0 ? null : [left + ((column + 0.5) * width) / COLUMNS, top + ((row + 0.5) * height) / ROWS];
  }

  /**
   * A finger on a control, or on a column and row.
   * @param {string | number[]} target
   */
  function touch(target) {
    if (typeof target === "string") {
      for (const kind of ["pointerdown", "pointerup", "click"]) {
        find(target).dispatchEvent(new PointerEvent(kind, { bubbles: true, detail: 1 }));
      }
      return;
    }
    const { left, top, width, height } = find("#screen").getBoundingClientRect();
    const [clientX, clientY] = [left + ((target[0] + 0.5) * width) / COLUMNS, top + ((target[1] + 0.5) * height) / ROWS];
    find("#screen").dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
  }

  // Storage.

  /**
   * @template T
   * @param {IDBRequest<T>} request
   * @returns {Promise<T>}
   */
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));

  async function stored() {
    const database = await answer(indexedDB.open("caldoria"));
    const store = database.transaction("files").objectStore("files");
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, at) => [String(key).replace(/:\w+$/, ""), base64(values[at])]));
  }

  const realPut = IDBObjectStore.prototype.put;
  /** @param {boolean} isFull */
  function fillStorage(isFull) {
    IDBObjectStore.prototype.put = isFull ? () => { throw new DOMException("", "QuotaExceededError"); } : realPut;
  }

  function refuseStorage() {
    indexedDB.open = () => { throw new DOMException("", "SecurityError"); };
  }

  // A drive.

  /** @type {Map<string, Uint8Array>} */
  let drive = new Map();
  const faults = { isGarbling: false };

  /** @param {string} name */
  const fileHandle = (name) => ({
    getFile: async () => new File([drive.get(name) || ""], name),
    async createWritable() {
      let written = new Uint8Array();
      return {
        write: async (/** @type {Uint8Array} */ bytes) => (written = bytes.slice(Number(faults.isGarbling))),
        close: async () => drive.set(name, written),
      };
    },
  });

  /** @param {[string, string][]} files */
  function offerDrive(files) {
    drive = new Map(files.map(([name, text]) => [name, Uint8Array.from(atob(text), (it) => it.charCodeAt(0))]));
    const folder = {
      name: "<b>E:",
      async *values() {
        for (const name of drive.keys()) {
          yield { name: name.replace("/", ""), kind: name.endsWith("/") ? "directory" : "file" };
        }
      },
      getFileHandle: async (/** @type {string} */ name) => fileHandle(name),
      removeEntry: async (/** @type {string} */ name) => drive.delete(name),
    };
    Object.assign(window, { showDirectoryPicker: async () => folder });
  }

  // A gamepad.

  const pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };

  function plugInPad() {
    Object.assign(navigator, { getGamepads: () => [null, pad] });
    dispatchEvent(new Event("gamepadconnected"));
  }

  // Questions are answered, and kept.

  const questions = { asked: /** @type {string[]} */ ([]), answer: true };
  window.confirm = (question) => (questions.asked.push(String(question)), questions.answer);

  return {
    errors, faults, fillStorage, firstPicture, offerDrive, pad, placeOf, plugInPad, questions, refuseStorage, stored,
    drive: () => Object.fromEntries([...drive].map(([name, bytes]) => [name, base64(bytes)])),
    isAsleep: () => timers.size === 0,

    /** As in a script: time passes only when told to, and the first random number is 0. */
    stopClock() {
      now = 0;
      Math.random = () => 0;
    },

    /**
     * Presses keys, or touches, this many milliseconds apart.
     * @param {any[]} moves
     * @param {number} pause
     */
    play(moves, pause, isByTouch = false) {
      for (const move of moves) {
        now = (Math.floor(Number(now) / pause) + 1) * pause;
        (isByTouch ? touch : press)(move);
        finishWork();
      }
    },

    pixels() {
      const canvas = /** @type {HTMLCanvasElement} */ (find("#screen"));
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      return base64(context.getImageData(0, 0, canvas.width, canvas.height).data.filter((_, at) => at % 4 < 3));
    },

    /** @param {string} key */
    timeKey(key) {
      const start = realNow();
      press(key);
      return realNow() - start;
    },

    /**
     * @param {string} selector
     * @param {string} words
     */
    async timeUntil(selector, words) {
      const start = realNow();
      while (!String(find(selector).textContent).includes(words)) {
        await new Promise((resolve) => realSet(resolve, 1));
      }
      return realNow() - start;
    },
  };
})() });
