paths:
  /api/v1/search/text:
    get:
      operationId: searchText
      summary: Articles that match a query, best first. A malformed query is refused with what to change.
      parameters:
        - {name: q, in: query, required: true, schema: {type: string, maxLength: 500}, description: 'Words in any form, "phrases", OR, -word, brackets, word*, title:, outlet:, date: and entity:.'}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 20}}
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/filter"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [hits, total]
                properties:
                  hits:
                    type: array
                    items:
                      type: object
                      required: [document, snippet, start, end, matches]
                      properties:
                        document: {$ref: "#/components/schemas/Document"}
                        snippet: {type: string}
                        start: {type: integer, description: Where the snippet starts in the text.}
                        end: {type: integer}
                        matches: {type: array, items: {$ref: "#/components/schemas/Span"}, description: Within the snippet.}
                  total: {type: integer, description: "How many there are, on all pages."}
                  next: {type: string, description: The cursor of the next page. Absent on the last.}
