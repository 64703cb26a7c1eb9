// Usage: node run.mjs PYODIDE_FOLDER LIBRARY_ZIP INPUT_ZIP OUTPUT_ZIP MODULE
// Unpacks the input in Pyodide, and saves the bytes that the module's main() returns.
// It unpacks and runs code as PyScript does, so it loads the library modules that PyScript will.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, input, output, module] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
  const env = {
    // A fixed hash seed makes the bytecode the same on every build.
    PYTHONHASHSEED: "0",
    // Column numbers are a fifth of the archives, and only underline source that we do not ship.
    PYTHONNODEBUGRANGES: "1",
  };
  const pyodide = await loadPyodide({ indexURL, stdLibURL, env });
  pyodide.unpackArchive(new Uint8Array(readFileSync(input)), "zip", { extractDir: "./" });
  // The run is short, and its syntax trees would set off the collector again and again.
  const program = `import gc; gc.disable(); from compiler import ${module}; ${module}.main()`;
  const result = await pyodide.runPythonAsync(program);
  writeFileSync(output, result.toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
