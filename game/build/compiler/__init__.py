"""Programs that run inside Pyodide under Node, so the bytecode is the browser's own."""
