declare var statewalkPyodide: {
  loadPyodide: typeof import("pyodide").loadPyodide;
  // biome-ignore lint/suspicious/noExplicitAny: Pyodide does not export this type.
  createPyodideModule: any;
};

declare module "pyodide/pyodide.asm.mjs";
declare module "*.py" {
  const text: string;
  export default text;
}
