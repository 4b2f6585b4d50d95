import re
from itertools import takewhile

import docx
from markdown_it import MarkdownIt
from playwright.sync_api import Page
from samples import Sample, prose

STATUSES = ["Contested", "Stated", "Reported", "Alleged", "Denied"]
Sections = dict[str, list[str]]


def numbers(sentence: str) -> list[int]:
    found: list[int] = []
    for brackets in re.findall(r" \[([\d, –]+)\]", sentence):
        for run in brackets.split(", "):
            found += range(int(run.split("–")[0]), int(run.split("–")[-1]) + 1)
    return found


def check(sample: Sample, sections: Sections) -> None:
    """Each link is a sentence under its status, and the numbers in it lead to its quotes and their sources."""
    sections = {heading: [prose(text) for text in texts] for heading, texts in sections.items()}
    entities = sections.get("Entities", [])
    assert len(entities) == len(sample.entities)
    for text, entity in zip(entities, sample.entities.values(), strict=True):
        assert text.startswith(prose(entity["name"]) + " (")

    for status in STATUSES:
        links = [link for link in sample.links.values() if link["status"] == status.lower()]
        for sentence, link in zip(sections.get(status, []), links, strict=True):
            for end in link["subject"], link["object"]:
                assert prose(sample.name_of(end)).lower() in sentence.lower()
            assert sentence.endswith("Machine-read.") != link["confirmed"]
            assert bool(re.search(r" den(ies|y|ied) (that|it|\[)", sentence)) == (status in ("Contested", "Denied"))
            cited = [sections["Citations"][number - 1] for number in numbers(sentence)]
            for claim in link["claims"]:
                source = prose(sample.name_of(claim["source"])).lower()
                assert any(
                    prose(claim["quote"]) in text
                    and source in text.lower()
                    and text.startswith("Denied") == (claim["stance"] == "denied")
                    for text in cited
                )


def test_python_docx_finds_the_graph(sample: Sample) -> None:
    document = docx.Document(str(sample.file("docx")))
    sections: Sections = {}
    for paragraph in document.paragraphs:
        if paragraph.style.name == "Heading 1":
            section = sections[paragraph.text] = []
        elif paragraph.style.name in ("Statement", "Entity", "Citation"):
            section.append(paragraph.text.split("\t")[-1])
    check(sample, sections)
    assert len(document.inline_shapes) == 1
    assert [[cell.paragraphs[0].text for cell in table.rows[0].cells] for table in document.tables] == [
        ["Asserted", "Denied"] for link in sample.links.values() if link["status"] == "contested"
    ]


def test_chromium_finds_the_graph_in_the_html(sample: Sample, page: Page) -> None:
    page.goto(sample.file("html").as_uri())
    sections: Sections = {}
    blocks = "h2, .statement, .entity, .citation > span"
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
        assert token.type not in ("html_block", "code_block", "fence", "table_open")
        children = list(takewhile(lambda child: child.type != "image", token.children or []))
        assert all(child.type in ("text", "strong_open", "strong_close") or child.markup == "autolink" for child in children)
        text = "".join(child.content for child in children)
        if before.tag == "h2" and token.type == "inline":
            section = sections[text] = []
        elif token.type == "inline" and token.level == 3:
            section.append(text)
    check(sample, sections)
