paths:
  /api/v1/cypher:
    post:
      operationId: cypher
      summary: Runs a read-only Cypher query, on Neo4j alone.
      description: It answers 403 to a colleague who only reads, and on a read-only server whose store keeps a removed article.
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [query], properties: {query: {type: string, minLength: 1, maxLength: 200000}}}}}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [columns, rows, truncated, entities, links]
                properties:
                  columns: {type: array, items: {type: string}}
                  rows: {type: array, items: {type: array, items: {nullable: true}}}
                  truncated: {type: boolean, description: Whether the row limit cut it short.}
                  entities: {type: array, items: {type: string}, description: Ids of the entities anywhere in the rows.}
                  links: {type: array, items: {type: string}, description: Ids of the links anywhere in the rows.}
  /api/v1/cypher/view:
    post:
      operationId: viewCypher
      summary: A Cypher query that returns some entities and the links among them. It works on either store.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [entities]
              properties: {entities: {type: array, items: {type: string}, maxItems: 5000}, filter: {$ref: "#/components/schemas/Filter"}}
      responses:
        "200": {description: Done., content: {application/json: {schema: {type: object, required: [query], properties: {query: {type: string}}}}}}
