import re
from itertools import combinations

from PIL import Image, ImageChops, ImageFilter, ImageStat
from playwright.sync_api import Page
from samples import Sample, printable

NODES = """all => all.map(node => [
    node.dataset.entity,
    node.querySelector('title').textContent,
    [...node.querySelectorAll('text')].map(text => text.getBoundingClientRect().toJSON()),
])"""


def test_chromium_finds_the_graph_in_the_svg(sample: Sample, page: Page) -> None:
    page.goto(sample.file("svg").as_uri())
    nodes = page.eval_on_selector_all("[data-entity]", NODES)
    drawn = {key for key, entity in sample.entities.items() if not entity.get("sourceOnly")}
    assert {key: name for key, name, _ in nodes} == {key: printable(sample.name_of(key)) for key in drawn}
    lines = page.eval_on_selector_all("[data-links]", "all => all.map(line => line.dataset.links)")
    assert sorted(" ".join(lines).split()) == sorted(sample.links)

    sheet = page.eval_on_selector("svg", "svg => svg.getBoundingClientRect().toJSON()")
    labels = [(key, box) for key, _, boxes in nodes for box in boxes]
    assert {key for key, _ in labels} == set(drawn)
    for (one, a), (other, b) in combinations(labels, 2):
        apart = a["right"] <= b["left"] or b["right"] <= a["left"] or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]
        assert one == other or apart
    assert all(box["left"] >= 0 and box["right"] <= sheet["right"] and box["bottom"] <= sheet["bottom"] for _, box in labels)

    words = page.eval_on_selector_all("text", "all => all.map(text => text.textContent)")
    if sample.name in ("hostile", "view"):
        assert any(text.startswith("contested: funds") for text in words)
        assert not any(re.match(r"(← )?(arms|funds)", text) for text in words)
        assert any(text.startswith("Read as denying that Norvik funds") for text in words)


def test_the_png_is_the_svg_at_print_resolution(sample: Sample, page: Page) -> None:
    png = Image.open(sample.file("png"))
    assert round(png.info["dpi"][0]) == 300
    page.goto(sample.file("svg").as_uri())
    size = page.eval_on_selector("svg", "svg => ({width: svg.width.baseVal.value, height: svg.height.baseVal.value})")
    assert png.width >= 2 * size["width"]
    page.set_viewport_size(size)
    page.screenshot(path=sample.file("chromium.png"))
    theirs = Image.open(sample.file("chromium.png")).convert("L").filter(ImageFilter.GaussianBlur(2))
    ours = png.convert("L").resize(theirs.size).filter(ImageFilter.GaussianBlur(2))
    ink = ImageStat.Stat(ImageChops.invert(theirs)).sum[0]
    assert ImageStat.Stat(ImageChops.difference(ours, theirs)).sum[0] < 0.3 * ink
