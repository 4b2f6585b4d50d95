import json

import networkx as nx
import pytest
from followthemoney import model
from samples import Sample, predicate, printable, prose


@pytest.mark.parametrize("extension", ["graphml", "gexf"])
def test_networkx_finds_the_graph(sample: Sample, extension: str) -> None:
    graph = (nx.read_graphml if extension == "graphml" else nx.read_gexf)(sample.file(extension))
    assert {node: (data["label"], data["type"], data["articles"]) for node, data in graph.nodes(data=True)} == {
        key: (printable(entity["name"]), entity["type"], entity["documents"]) for key, entity in sample.entities.items()
    }
    edges = {data["linkId"]: (subject, target, data) for subject, target, data in graph.edges(data=True)}
    assert edges.keys() == sample.links.keys()
    for key, link in sample.links.items():
        subject, target, data = edges[key]
        assert (subject, data["predicate"], target) == (link["subject"], predicate(link), link["object"])
        assert (data["status"], data["origins"], data["confidence"]) == (link["status"], link["origins"], link["confidence"])
        assert link["status"] == "stated" or data["label"].startswith(link["status"] + ": ")
        assert (data["review"] == "machine-read") == (not link["confirmed"])
        for field, separator in [("sources", "; "), ("deniers", "; "), ("quotes", "\n"), ("denialQuotes", "\n")]:
            assert data.get(field, "") == printable(separator.join(link.get(field, [])))

    if extension == "graphml":
        places = {data["label"]: (data["x"], data["y"]) for data in graph.nodes.values()}
    else:
        places = {data["label"]: (data["viz"]["position"]["x"], -data["viz"]["position"]["y"]) for data in graph.nodes.values()}
    assert len(set(places.values())) == len(places)
    assert sample.name != "view" or places["Harbour Party"] == (300, -40)


def test_followthemoney_finds_the_graph_and_no_edge_for_a_denial(sample: Sample) -> None:
    proxies = {}
    for line in sample.file("ftm").read_bytes().splitlines():
        data = json.loads(line)
        proxy = model.get_proxy(data, cleaned=False)
        proxy.schema.validate(data)
        assert data["properties"].keys() <= proxy.schema.properties.keys()
        proxies[data["id"].removeprefix("hearsay-")] = proxy
    assert proxies.keys() == sample.entities.keys() | sample.documents.keys() | sample.links.keys()
    for proxy in proxies.values():
        for prop, value in proxy.itervalues():
            assert prop.range is None or proxies[value.removeprefix("hearsay-")].schema.is_a(prop.range)

    for key, entity in sample.entities.items():
        assert letters(proxies[key].caption) == letters(entity["name"])
    for key, link in sample.links.items():
        proxy, ends = proxies[key], ("hearsay-" + link["subject"], "hearsay-" + link["object"])
        if link["status"] == "denied":
            assert not proxy.schema.edge
            assert set(proxy.get("entity")) == set(ends)
            assert proxy.caption.startswith("Denied")
        else:
            assert list(proxy.edgepairs()) == [ends]
        if link["status"] not in ("stated", "denied"):
            assert proxy.schema.name == "UnknownLink"
            assert proxy.first("role").startswith(link["status"] + ": ")
        for claim in link["claims"]:
            assert letters(claim["quote"]) in letters(proxy.first("description"))
            assert letters(sample.name_of(claim["source"])) in letters(proxy.first("description"))


def letters(text: str) -> str:
    """followthemoney has its own rules for spaces and invisible characters."""
    return "".join(character for character in prose(text).lower() if character.isprintable() and character != " ")
