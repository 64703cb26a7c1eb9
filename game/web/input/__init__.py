"""Mouse, touch and keys, for any board that can be played: see `app/board/playable.py`."""
