import csv

import openpyxl
from openpyxl.utils.escape import unescape
from samples import Record, Sample, predicate, printable


def check(sample: Sample, entities: list[Record], links: list[Record], claims: list[Record]) -> None:
    def name(entity: str | None) -> str:
        return printable(sample.name_of(entity))

    assert {row["entityId"]: (row["name"], row["type"], row["sourceOnly"] in (True, "true")) for row in entities} == {
        key: (name(key), entity["type"], "sourceOnly" in entity) for key, entity in sample.entities.items()
    }
    assert {row["linkId"]: (row["subject"], row["predicate"], row["object"], row["status"]) for row in links} == {
        key: (name(link["subject"]), predicate(link), name(link["object"]), link["status"]) for key, link in sample.links.items()
    }
    assert {
        row["claimId"]: (row["act"], float(row["amount"] or 0), float(row["share"] or 0), row["matter"]) for row in claims
    } == {
        key: (claim.get("act", ""), claim.get("amount", {}).get("value", 0), claim.get("share", 0), claim.get("matter", ""))
        for key, claim in sample.claims.items()
    }
    assert {row["claimId"]: (row["predicate"], row["stance"], row["source"], row["quote"], row["url"]) for row in claims} == {
        key: (
            predicate(claim),
            claim["stance"],
            name(claim["source"]),
            printable(claim["quote"]),
            printable(sample.documents[claim["document"]]["url"]),
        )
        for key, claim in sample.claims.items()
    }


def value(cell: object) -> object:
    """Excel undoes the format's _x0041_ escapes in an inline string. openpyxl leaves that to its caller."""
    return unescape(cell) if isinstance(cell, str) else "" if cell is None else cell


def test_openpyxl_finds_the_graph_and_no_formula(sample: Sample) -> None:
    book = openpyxl.load_workbook(sample.file("xlsx"))
    sheets = {}
    for sheet in book:
        header, *rows = sheet.iter_rows()
        assert all(cell.data_type != "f" for row in rows for cell in row)
        sheets[sheet.title] = [{name.value: value(cell.value) for name, cell in zip(header, row, strict=True)} for row in rows]
    check(sample, sheets["Entities"], sheets["Links"], sheets["Claims"])
    assert [(row["origins"], row["symmetric"] in (True, False)) for row in sheets["Links"]] == [
        (link["origins"], True) for link in sample.links.values()
    ]


def test_the_csv_module_finds_the_graph_and_no_formula(sample: Sample) -> None:
    with sample.file("csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, strict=True))
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in rows for cell in row.values())
    rows = [{name: cell.removeprefix("'") for name, cell in row.items()} for row in rows]
    check(sample, *([row for row in rows if row["record"] == record] for record in ("entity", "link", "claim")))
