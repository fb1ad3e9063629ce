"""Saves a part of a page as a small picture."""

from base64 import b64decode

SCALE = 1.5
QUALITY = 80
# A token's labels slide after it, so wait until none has moved for ten frames.
_STILLNESS = """async () => {
  const labels = () => document.getElementById("hud").innerHTML;
  for (let still = 0, before; still < 10; ) {
    before = labels();
    await new Promise(requestAnimationFrame);
    still = labels() === before ? still + 1 : 0;
  }
}"""


def around(*parts, margin):
    """The smallest rectangle of the window that holds everything that these locators find."""
    for part in parts:
        part.first.wait_for()
    boxes = [box for part in parts for each in part.all() if (box := each.bounding_box())]
    window = parts[0].page.viewport_size
    left = max(min(box["x"] for box in boxes) - margin, 0)
    top = max(min(box["y"] for box in boxes) - margin, 0)
    right = min(max(box["x"] + box["width"] for box in boxes) + margin, window["width"])
    bottom = min(max(box["y"] + box["height"] for box in boxes) + margin, window["height"])
    edges = {"x": left, "y": top, "width": right - left, "height": bottom - top}
    return {name: round(pixels) for name, pixels in edges.items()}


class Camera:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def take(self, name, *parts, margin=12):
        """Playwright cannot write WebP, so this asks Chromium itself."""
        page = parts[0].page
        page.bring_to_front()
        page.evaluate(_STILLNESS)
        clip = around(*parts, margin=margin) | {"scale": SCALE}
        shot = page.context.new_cdp_session(page).send(
            "Page.captureScreenshot", {"format": "webp", "quality": QUALITY, "clip": clip}
        )
        path = self.folder / f"{name}.webp"
        size = path.write_bytes(b64decode(shot["data"]))
        print(f"{path.name}: {size // 1000} kB", flush=True)
