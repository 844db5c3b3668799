// What build.sh makes first, and gives to the bundler under these names.

declare module "built:engine" {
  export interface Engine {
    HEAPU8: Uint8Array;
    _malloc(size: number): number;
    _free(address: number): void;
    _answer(request: number, bytes: number, size: number): number;
  }
  export default function start(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Engine>;
}

declare module "built:wasm" {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

declare module "built:worker" {
  const source: string;
  export default source;
}
