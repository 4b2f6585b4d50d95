paths:
  /api/v1/paths:
    get:
      operationId: paths
      summary: The best paths between two entities, best first.
      parameters:
        - {name: from, in: query, required: true, schema: {type: string}, description: An id or a name.}
        - {name: to, in: query, required: true, schema: {type: string}, description: An id or a name.}
        - {name: depth, in: query, schema: {type: integer, minimum: 1, maximum: 8, default: 4}, description: The most steps.}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 20, default: 5}}
        - {name: hubs, in: query, schema: {type: boolean}, description: Also go through countries and outlets.}
        - {name: denied, in: query, schema: {type: boolean}, description: Also cross links that are only denied.}
        - $ref: "#/components/parameters/evidence"
        - $ref: "#/components/parameters/filter"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [paths, complete, depth, deeper, maxDepth]
                properties:
                  paths:
                    type: array
                    items: {$ref: "#/components/schemas/Path"}
                  complete: {type: boolean, description: False when the search met so many links that it followed only the strongest.}
                  depth: {type: integer, description: The most steps that were tried.}
                  deeper: {type: boolean, description: Whether a greater depth could find more.}
                  maxDepth: {type: integer, description: The greatest depth that can be asked for.}
  /api/v1/shared:
    post:
      operationId: shared
      summary: A selection, then the neighbours that two or more of it share, the most shared first. total counts those neighbours.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [entities]
              properties:
                entities: {type: array, items: {type: string}, minItems: 2, maxItems: 100}
                filter: {$ref: "#/components/schemas/Filter"}
                limit: {type: integer, minimum: 1, maximum: 1000, default: 50}
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Subgraph"}}}}
  /api/v1/analysis:
    post:
      operationId: analysis
      summary: Importance, brokers and communities. Links that are only denied do not count.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                entities: {type: array, items: {type: string}, maxItems: 5000, description: "Without it, the 1,000 entities of highest rank."}
                filter: {$ref: "#/components/schemas/Filter"}
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Analysis"}}}}
components:
  schemas:
    Path:
      type: object
      description: links[i] joins entities[i] and entities[i+1], in either direction.
      required: [entities, links]
      properties:
        entities: {type: array, items: {$ref: "#/components/schemas/Entity"}}
        links: {type: array, items: {$ref: "#/components/schemas/Link"}}
        documents: {type: array, items: {$ref: "#/components/schemas/Document"}}
        sources: {type: array, items: {$ref: "#/components/schemas/Entity"}}
    Score: {type: object, required: [entity, score], properties: {entity: {type: string}, score: {type: number}}}
    Analysis:
      type: object
      required: [entities, importance, brokers, communities, total]
      properties:
        entities: {type: array, items: {$ref: "#/components/schemas/Entity"}, description: The entities analysed.}
        importance: {type: array, items: {$ref: "#/components/schemas/Score"}, description: "PageRank, best first, the best being 1."}
        brokers:
          type: array
          items: {$ref: "#/components/schemas/Score"}
          description: Share of shortest paths that run through the entity, best first.
        communities:
          type: array
          items:
            type: object
            required: [name, members]
            properties: {name: {type: string}, members: {type: array, items: {type: string}, description: The most important first.}}
          description: Largest first. An entity without links is in none.
        total: {type: integer, description: Entities that the filter leaves.}
