"""Which cell to open when none is proven safe."""
