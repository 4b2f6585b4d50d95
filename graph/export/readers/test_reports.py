import re
from itertools import takewhile

import docx
from docx.table import Table
from markdown_it import MarkdownIt
from playwright.sync_api import Page
from samples import Sample, prose

Sections = dict[str, list[str]]


def plain(text: str) -> str:
    """A quote's own quotation marks change within ours."""
    return re.sub('["“”‘’]', "", prose(text))


def check(sample: Sample, found: Sections) -> None:
    """Every number leads to a quote, every denial is beside its finding, and the full list has every claim and entity."""
    sections = {heading: [plain(text) for text in texts] for heading, texts in found.items()}
    quotes = sections.pop("Quotes", [])
    full, entities = sections.pop("Every link and quote", []), sections.pop("Every entity", [])
    told = " ".join(text for texts in sections.values() for text in texts)
    cited = {int(number) for numbers in re.findall(r" \[([\d, ]+)\]", told) for number in numbers.split(", ")}
    assert cited == set(range(1, len(quotes) + 1))
    assert bool(quotes) == bool(sample.links)
    for text in quotes:
        assert any(plain(claim["quote"]) in text for claim in sample.claims.values())

    if sample.name in ("hostile", "view"):
        assert "Denial: Norvik never funds Harbour Party, Ali Sadr said." in told
    if sample.name == "view":
        return
    assert len(entities) == len(sample.entities)
    for text, entity in zip(entities, sample.entities.values(), strict=True):
        assert text.startswith(plain(entity["name"]) + " (")
    for claim in sample.claims.values():
        source = plain(sample.name_of(claim["source"])).lower()
        assert any(
            plain(claim["quote"]) in text and source in text.lower() and (claim["stance"] != "denied" or "denied" in text.lower())
            for text in full
        )


def test_python_docx_finds_the_graph(sample: Sample) -> None:
    document = docx.Document(str(sample.file("docx")))
    sections: Sections = {}
    section: list[str] = []
    for block in document.iter_inner_content():
        if isinstance(block, Table):
            section += [cell.text for row in block.rows for cell in row.cells]
        elif block.style.name == "Heading 1":
            section = sections[block.text] = []
        elif block.style.name != "Remark":
            section.append(block.text.split("\t")[-1])
    check(sample, sections)
    assert len(document.inline_shapes) == 1


def test_chromium_finds_the_graph_in_the_html(sample: Sample, page: Page) -> None:
    page.goto(sample.file("html").as_uri())
    sections: Sections = {}
    section: list[str] = []
    blocks = "h2, td, p:not(.remark, .finding, .citation), :is(.finding, .citation) > span"
    for tag, text in page.eval_on_selector_all(blocks, "all => all.map(block => [block.tagName, block.innerText])"):
        if tag == "H2":
            section = sections[text] = []
        else:
            section.append(text)
    check(sample, sections)
    for address in page.eval_on_selector_all("a", "all => all.map(a => a.getAttribute('href'))"):
        assert address.startswith(("https://", "#citation-"))
    assert page.evaluate("[...document.querySelectorAll('.reference')].every(a => document.querySelector(a.hash))")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_markdown_it_finds_the_graph_and_only_our_markup(sample: Sample) -> None:
    sections: Sections = {}
    section: list[str] = []
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(sample.file("md").read_text("utf-8"))
    assert sum(child.type == "image" for token in tokens for child in token.children or []) == 1
    for before, token in zip(tokens, tokens[1:], strict=False):
        assert token.type not in ("html_block", "code_block", "fence")
        children = list(takewhile(lambda child: child.type != "image", token.children or []))
        assert all(child.type in ("text", "strong_open", "strong_close") or child.markup == "autolink" for child in children)
        text = "".join(child.content for child in children)
        if before.tag == "h2" and token.type == "inline":
            section = sections[text] = []
        elif token.type == "inline" and not text.startswith("Each stance and source"):
            section.append(text)
    check(sample, sections)
