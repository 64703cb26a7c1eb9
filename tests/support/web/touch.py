"""Real touches, sent through the browser's own input pipeline."""

from time import time

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Hand:
    def __init__(self, page):
        self._page = page
        self._devtools = page.context.new_cdp_session(page)

    def _send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def land(self, *points):
        self._send("touchStart", *points)

    def lift(self):
        self._send("touchEnd")

    def tap(self, point):
        self._page.touchscreen.tap(*point)

    def double_tap(self, point):
        """Each touch carries its own time, so a busy machine cannot part the two."""
        now, touch = time(), [{"x": point[0], "y": point[1]}]
        for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
            event = {"type": kind, "touchPoints": [] if step % 2 else touch}
            self._devtools.send("Input.dispatchTouchEvent", event | {"timestamp": now + step / 20})

    def slide(self, starts, ends, steps=8):
        """Land, move a frame at a time, and stay down."""
        self.land(*starts)
        for step in range(1, steps + 1):
            points = [
                (x + (to_x - x) * step / steps, y + (to_y - y) * step / steps)
                for (x, y), (to_x, to_y) in zip(starts, ends, strict=True)
            ]
            self._send("touchMove", *points)
            self._page.evaluate("new Promise(requestAnimationFrame)")
