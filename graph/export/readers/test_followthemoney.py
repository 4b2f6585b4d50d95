"""These run under the newest followthemoney, and again under the one that Aleph pins."""

import json
import os
from pathlib import Path
from typing import Any

import pytest
from followthemoney import model
from samples import Sample, prose


def load(name: str) -> tuple[Sample, dict[str, Any]]:
    """As Aleph does, this skips a property that the schema lacks. Only proof may be one."""
    sample, proxies = Sample(Path(os.environ["HEARSAY_SAMPLES"]), name), {}
    for line in sample.file("ftm").read_bytes().splitlines():
        data = json.loads(line)
        proxy = model.get_proxy(data, cleaned=False)
        proxy.schema.validate(data)
        assert data["properties"].keys() - proxy.schema.properties.keys() <= {"proof"}
        proxies[data["id"].removeprefix("hearsay-")] = proxy
    return sample, proxies


def letters(text: str) -> str:
    """followthemoney has its own rules for spaces and invisible characters."""
    return "".join(character for character in prose(text).lower() if character.isprintable() and character != " ")


@pytest.mark.parametrize("name", ["hostile", "view", "crowded", "empty"])
def test_every_link_leads_to_its_articles_and_a_denial_is_no_edge(name: str) -> None:
    sample, proxies = load(name)
    assert {key.split("-")[0] for key in proxies} == sample.entities.keys() | sample.documents.keys() | sample.links.keys()
    for proxy in proxies.values():
        for prop, value in proxy.itervalues():
            assert prop.range is None or proxies[value.removeprefix("hearsay-")].schema.is_a(prop.range)

    for key, entity in sample.entities.items():
        assert letters(proxies[key].caption) == letters(entity["name"])
    for key, link in sample.links.items():
        proxy, ends = proxies[key], ("hearsay-" + link["subject"], "hearsay-" + link["object"])
        note = proxy if link["status"] == "denied" else proxies[key + "-evidence"]
        articles = {"hearsay-" + claim["document"] for claim in link["claims"]}
        assert (set(note.get("entity")), set(note.get("proof"))) == (set(ends), articles)
        if link["status"] == "denied":
            assert not proxy.schema.edge
            assert proxy.caption.startswith("Denied")
        else:
            assert list(proxy.edgepairs()) == [ends]
            assert set(proxy.get("recordId")) == articles
        if link["status"] not in ("stated", "denied"):
            assert proxy.schema.name in ("UnknownLink", "CourtCaseParty")
            assert proxy.first("role").startswith(link["status"] + ": ")
        for claim in link["claims"]:
            assert letters(claim["quote"]) in letters(proxy.first("description"))
            assert letters(sample.name_of(claim["source"])) in letters(proxy.first("description"))


def test_payments_ownerships_and_court_cases() -> None:
    _, proxies = load("hostile")

    def values(schema: str, prop: str) -> list[str]:
        return sorted(value for proxy in proxies.values() if proxy.schema.name == schema for value in proxy.get(prop))

    assert (values("Payment", "amount"), values("Payment", "currency")) == (["40000"], ["USD"])
    assert values("Ownership", "percentage") == ["19.5"]
    assert values("CourtCase", "category") == ["bribery", "misconduct"]
    assert any("cleared" in role for role in values("CourtCaseParty", "role"))
    assert any(role.startswith("alleged: bribed") for role in values("UnknownLink", "role"))
