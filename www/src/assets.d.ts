// What www/build.mjs makes of imports that are not code.

declare module '*.css' {
  const text: string;
  export default text;
}

// The suffix keeps TypeScript from wasm-bindgen's own declarations for the file, which describe its raw exports.
declare module '*.wasm?packed' {
  const base64: string;
  export default base64;
}

declare module '*?worker' {
  const script: string;
  export default script;
}
