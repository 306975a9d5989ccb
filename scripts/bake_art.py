#!/usr/bin/env python3
"""Bake the SVG sprites under assets/art into the atlas pages under assets/atlas.

Each SVG is one sprite, named after its file. One SVG unit is one pixel at 720p,
the viewBox (whole numbers) gives the size, and the point (0, 0) is the anchor.
A folder is a page, but for a few that make up the main one.
A car also gives the page "paints" two layers, from which the game mixes any paint.
Its root's data-paint lists the colours of its body, the main one first.
Each page is written as PAGE.png, PAGE@2x.png (the same layout doubled) and PAGE.json.

Needs rsvg-convert and Pillow.
"""

import argparse
import io
import itertools
import json
import subprocess
import sys
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageColor

ASSETS = Path(__file__).resolve().parent.parent / "assets"
OWN_PAGE_FOLDERS = ("tour",)
MAIN_PAGE_FOLDERS = ("cars", "effects", "items", "props", "traffic", "ui")
MAX_SIDE = 2048
PADDING = 2
LARGE_ZOOM = 3
PAINTS_PAGE = "paints"


class BakeError(Exception):
    """A problem with the sources or the tools, worded for the person baking."""


class Layer(Enum):
    """A car with a black body, and the light that a white body would add to it."""

    BARE = "_bare"
    COAT = "_coat"


@dataclass(frozen=True)
class Sprite:
    """One picture to bake. Sizes are 720p pixels; the anchor is from the top left."""

    name: str
    source: Path
    width: int
    height: int
    anchor_x: int
    anchor_y: int
    layer: Layer | None = None


@dataclass(frozen=True)
class Layout:
    """A page's size and the top left corner of each sprite, inside its padding."""

    width: int
    height: int
    corners: dict[Sprite, tuple[int, int]]


def read_sprite(source: Path, suffix: str = "", zoom: int = 1) -> Sprite:
    try:
        view_box = ElementTree.parse(source).getroot().get("viewBox", "")
    except ElementTree.ParseError as error:
        raise BakeError(f"{source}: {error}") from error
    try:
        left, top, width, height = (int(n) * zoom for n in view_box.replace(",", " ").split())
    except ValueError as error:
        raise BakeError(f"{source}: the viewBox must be four whole numbers") from error
    if width <= 0 or height <= 0:
        raise BakeError(f"{source}: the viewBox is empty")
    return Sprite(source.stem + suffix, source, width, height, -left, -top)


def is_car(source: Path) -> bool:
    return source.match("*cars/car_*.svg")


def find_pages(art: Path) -> dict[str, list[Path]]:
    """Group the sources by the page they are baked into."""
    pages: dict[str, list[Path]] = {}
    for source in sorted(art.glob("*/*.svg")):
        folder = source.parent.name
        if folder in OWN_PAGE_FOLDERS:
            page = source.stem
        else:
            page = "sprites" if folder in MAIN_PAGE_FOLDERS else folder
        pages.setdefault(page, []).append(source)
        if is_car(source):
            pages.setdefault(PAINTS_PAGE, []).append(source)
    return pages


def read_sprites(sources: list[Path]) -> list[Sprite]:
    sprites = [read_sprite(source) for source in sources]
    sprites += [
        read_sprite(source, "_large", LARGE_ZOOM)
        for source in sources
        if is_car(source) or source.match("faces/face_*.svg")
    ]
    seen: dict[str, Sprite] = {}
    for sprite in sprites:
        if seen.setdefault(sprite.name, sprite) is not sprite:
            raise BakeError(f"{sprite.source}: {seen[sprite.name].source} has the same name")
    return sprites


def pack_to_width(sprites: list[Sprite], limit: int) -> Layout:
    """Skyline packing: drop each sprite where it ends up nearest the top."""
    skyline = [0] * limit
    corners = {}
    for sprite in sprites:
        width, height = sprite.width + 2 * PADDING, sprite.height + 2 * PADDING
        steps = (x for x in range(limit - width + 1) if x == 0 or skyline[x] != skyline[x - 1])
        top, left = min((max(skyline[x : x + width]), x) for x in steps)
        skyline[left : left + width] = [top + height] * width
        corners[sprite] = (left + PADDING, top + PADDING)
    return Layout(limit - skyline.count(0), max(skyline), corners)


def pack(page: str, sprites: list[Sprite]) -> Layout:
    """Try a range of page widths and keep the layout with the least area."""
    tallest_first = sorted(sprites, key=lambda s: (-s.height, -s.width, s.name))
    narrowest = max(sprite.width for sprite in sprites) + 2 * PADDING
    layouts = (pack_to_width(tallest_first, w) for w in range(narrowest, MAX_SIDE + 1, 32))
    fitting = [layout for layout in layouts if layout.height <= MAX_SIDE]
    if not fitting:
        raise BakeError(f"page {page} does not fit in {MAX_SIDE} x {MAX_SIDE}")
    return min(fitting, key=lambda layout: layout.width * layout.height)


def rasterise(sprite: Sprite, svg: str, scale: int) -> Image.Image:
    size = [f"--width={sprite.width * scale}", f"--height={sprite.height * scale}"]
    try:
        result = subprocess.run(
            ["rsvg-convert", *size], input=svg.encode(), capture_output=True, check=True
        )
    except FileNotFoundError as error:
        raise BakeError("rsvg-convert is not installed (Debian: librsvg2-bin)") from error
    except subprocess.CalledProcessError as error:
        raise BakeError(f"{sprite.source}: {error.stderr.decode().strip()}") from error
    return Image.open(io.BytesIO(result.stdout)).convert("RGBA")


def with_grey_body(sprite: Sprite, svg: str, white: int) -> str:
    """The main colour becomes that grey, and its darker shades stay darker."""
    colours = ElementTree.fromstring(svg).get("data-paint", "").split()
    if not colours:
        raise BakeError(f"{sprite.source}: data-paint must list the colours of the body")
    main = max(ImageColor.getrgb(colours[0]))
    for colour in colours:
        grey = white * min(max(ImageColor.getrgb(colour)), main) // main
        svg = svg.replace(colour, f"rgb({grey},{grey},{grey})")
    return svg


def render(sprite: Sprite, scale: int) -> Image.Image:
    svg = sprite.source.read_text(encoding="utf-8")
    if sprite.layer is None:
        return rasterise(sprite, svg, scale)
    bare = rasterise(sprite, with_grey_body(sprite, svg, 0), scale)
    if sprite.layer is Layer.BARE:
        return bare
    coat = ImageChops.subtract(rasterise(sprite, with_grey_body(sprite, svg, 255), scale), bare)
    coat.putalpha(bare.getchannel("A"))
    return coat


def bleed(image: Image.Image) -> Image.Image:
    """Give clear pixels a visible neighbour's colour, or smoothing would add a dark fringe."""
    alpha = image.getchannel("A")
    visible = alpha.point([0] + [255] * 255)
    result = image.copy()
    for offset in (*itertools.product((-1, 0, 1), (-1, 0, 1)), (0, 0)):
        result.paste(image, offset, visible)
    result.putalpha(alpha)
    return result


def extrude(image: Image.Image, margin: int) -> Image.Image:
    """Repeat the outermost pixels into a margin, so that tiles meet without seams."""
    width, height = image.width + 2 * margin, image.height + 2 * margin
    result = Image.new("RGBA", (width, height))
    result.paste(image, (margin, margin))
    for step in range(margin, 0, -1):
        result.paste(result.crop((step, 0, step + 1, height)), (step - 1, 0))
        result.paste(result.crop((width - step - 1, 0, width - step, height)), (width - step, 0))
        result.paste(result.crop((0, step, width, step + 1)), (0, step - 1))
        result.paste(result.crop((0, height - step - 1, width, height - step)), (0, height - step))
    return result


def draw_page(layout: Layout, scale: int) -> Image.Image:
    page = Image.new("RGBA", (layout.width * scale, layout.height * scale))
    for sprite, (x, y) in layout.corners.items():
        padded = extrude(bleed(render(sprite, scale)), PADDING * scale)
        page.paste(padded, ((x - PADDING) * scale, (y - PADDING) * scale))
    return page


def describe(layout: Layout) -> str:
    """The page's JSON index, one sprite a line so that changes diff well."""
    lines = []
    for sprite, (x, y) in sorted(layout.corners.items(), key=lambda item: item[0].name):
        box = {"x": x, "y": y, "w": sprite.width, "h": sprite.height}
        anchor = {"anchor_x": sprite.anchor_x, "anchor_y": sprite.anchor_y}
        lines.append(f"  {json.dumps(sprite.name)}: {json.dumps(box | anchor)}")
    head = f'{{"width": {layout.width}, "height": {layout.height}, "sprites": {{\n'
    return head + ",\n".join(lines) + "\n}}\n"


def bake(page: str, sources: list[Path], atlas: Path) -> None:
    sprites = read_sprites(sources)
    if page == PAINTS_PAGE:
        sprites = [
            replace(sprite, name=sprite.name + layer.value, layer=layer)
            for sprite in sprites
            for layer in Layer
        ]
    layout = pack(page, sprites)
    normal, double = draw_page(layout, 1), draw_page(layout, 2)
    atlas.mkdir(parents=True, exist_ok=True)
    normal.save(atlas / f"{page}.png", optimize=True)
    double.save(atlas / f"{page}@2x.png", optimize=True)
    (atlas / f"{page}.json").write_text(describe(layout), encoding="utf-8")
    print(f"{page}: {len(layout.corners)} sprites in {layout.width} x {layout.height}")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pages", nargs="*", metavar="PAGE", help="pages to bake (default: all)")
    wanted = parser.parse_args().pages
    pages = find_pages(ASSETS / "art")
    if unknown := [page for page in wanted if page not in pages]:
        parser.error(f"no such page: {', '.join(unknown)} (there are: {', '.join(pages)})")
    try:
        for page in wanted or pages:
            bake(page, pages[page], ASSETS / "atlas")
    except (BakeError, OSError) as error:
        print(f"bake_art: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
