openapi: "3.0.3"
info:
  title: Hearsay
  version: "1"
  description: "Who is linked to whom, and who says so. Offsets count Unicode code points. Dates are YYYY, YYYY-MM or YYYY-MM-DD. A list parameter is repeated: type=Person&type=Place."
  license: {name: Apache-2.0}
security: [{}, {token: []}]
components:
  securitySchemes: {token: {type: http, scheme: bearer}}
  responses:
    Error:
      description: "400 bad request, 401 no token, 403 read-only or another site, 404 not found, 413 too large, 503 out of time."
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  parameters:
    id: {name: id, in: path, required: true, schema: {type: string}}
    evidence: {name: evidence, in: query, schema: {type: boolean}, description: "Fill each link's claims, with their documents and sources."}
    brief: {name: brief, in: query, schema: {type: boolean}, description: "Give only the best claim of each step, sum or side of a dispute. The links' figures still count all."}
    cursor: {name: cursor, in: query, schema: {type: string}, description: The next of the page before.}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 50}}
  schemas:
    Error: {type: object, required: [error], properties: {error: {type: string}}}
    Span:
      type: object
      description: A range of Unicode code points.
      required: [start, end]
      properties: {start: {type: integer}, end: {type: integer}}
