"""Each tool of "hearsay mcp", as an assistant calls it. The client checks every result against the tool's schema."""

import os
import unittest
from pathlib import Path

from mcp import Client, StdioServerParameters

STORE = Path(os.environ["HEARSAY_STORE"])
SERVER = StdioServerParameters(command=os.environ["HEARSAY"], args=["mcp", "--store", str(STORE)])


class Tools(unittest.IsolatedAsyncioTestCase):
    async def call(self, client, tool, **arguments):
        result = await client.call_tool(tool, arguments)
        self.assertFalse(result.is_error, result.content)
        return result.structured_content

    def assert_cited(self, links):
        self.assertTrue(links)
        for link in links:
            self.assertTrue(link["sentence"].lower().startswith(link["status"]))
            self.assertTrue(link["claims"])
            for claim in link["claims"]:
                self.assertTrue(claim["stance"] and claim["attribution"] and claim["quote"] and claim["article"])

    async def test_every_tool_cites_and_none_changes_the_store(self):
        before = STORE.read_bytes()
        async with Client(SERVER) as client:
            tools = (await client.list_tools()).tools
            self.assertEqual({t.name for t in tools}, {"search", "ask", "entity", "evidence", "paths", "article"})
            self.assertTrue(all(t.annotations.read_only_hint for t in tools))

            answer = await self.call(client, "ask", question="Who bankrolls the Harbour Party?")
            self.assertEqual([e["name"] for e in answer["answers"]], ["Norvik"])
            self.assert_cited(answer["links"])

            for arguments in ({"link": answer["links"][0]["id"]}, {"from": "Norvik", "to": "Harbour Party"}):
                links = (await self.call(client, "evidence", **arguments))["links"]
                said = {(c["stance"], c["source"]) for c in links[0]["claims"]}
                self.assertEqual(said, {("alleged", "Per Holm"), ("denied", "Ana Ruiz")})

            self.assert_cited((await self.call(client, "entity", name="Norvik"))["links"])
            path = (await self.call(client, "paths", **{"from": "Ana Ruiz", "to": "Tidewater"}))["paths"][0]
            self.assertEqual([e["name"] for e in path["entities"]], ["Ana Ruiz", "Norvik", "Tidewater"])
            self.assert_cited(path["links"])

            found = await self.call(client, "search", query="fuels -denied")
            self.assertEqual(found["total"], 1)
            article = await self.call(client, "article", id=found["articles"][0]["id"])
            self.assertIn(article["claims"][0]["quote"], article["article"]["text"])
        self.assertEqual(STORE.read_bytes(), before)

    async def test_a_fault_is_told_and_the_server_goes_on(self):
        async with Client(SERVER) as client:
            for tool, arguments, cause in [
                ("search", {"query": "(norvik"}, "never closed"),
                ("entity", {"name": "Zanzibar Cement"}, "no entity is named"),
                ("evidence", {"from": "Norvik"}, "both from and to"),
                ("article", {"id": "absent"}, "no document"),
            ]:
                result = await client.call_tool(tool, arguments)
                self.assertTrue(result.is_error)
                self.assertIn(cause, result.content[0].text)
            puzzled = await self.call(client, "ask", question="What colour is Norvik?")
            self.assertEqual(puzzled["answers"], [])
            self.assertIn("not understood", puzzled["problem"])
