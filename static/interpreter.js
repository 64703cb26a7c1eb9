// Stands in for pyodide.mjs in a worker. Pyodide knows an iPad that poses as a Mac by its touch
// points, which a worker cannot see, and without that knowledge it can crash the tab.
const given = new URL(import.meta.url).searchParams;
Object.defineProperty(navigator, "maxTouchPoints", { value: Number(given.get("touchPoints")) });

// Only now, since it reads them as it is imported.
const pyodide = await import(given.get("pyodide"));

export const { version } = pyodide;
// PyScript would look for the runtime beside this file. Left alone, Pyodide looks beside itself.
export const loadPyodide = ({ indexURL, ...options } = {}) => pyodide.loadPyodide(options);
