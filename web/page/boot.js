// Unpacks the Rust module and starts it. All else that the page does is there.

"use strict";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

async function boot() {
  const text = atob(String(element("module").textContent));
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) {
    packed[at] = text.charCodeAt(at);
  }
  const module = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  await wasm_bindgen({ module_or_path: new Response(module, { headers }) });
}

boot().catch((error) => {
  element("unable").hidden = false;
  throw error;
});
