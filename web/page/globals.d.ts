// What the scripts use that Debian's TypeScript does not know of.

/** The script that wasm-bindgen writes defines it. */
declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;

declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "gzip");
}
