"""The script that PyScript runs."""

import gc

# Start-up makes many objects that last and almost no garbage, so collecting would find nothing.
# Freezing them also keeps them out of every later collection.
gc.disable()
from game.web.main import start  # noqa: E402

await start()  # type: ignore[top-level-await]  # noqa: F704
gc.freeze()
gc.enable()
