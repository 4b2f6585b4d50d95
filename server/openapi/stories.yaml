paths:
  /api/v1/stories:
    get:
      operationId: stories
      summary: Stories, the largest first. A filter keeps those with an article that has a claim that passes.
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Stories"}}}}
  /api/v1/stories/{id}:
    get:
      operationId: story
      summary: One story, with the ids of its articles.
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Stories"}}}}
components:
  schemas:
    Story:
      type: object
      description: Articles that share actors, events and dates.
      required: [id, title, documents, outlets, actors]
      properties:
        id: {type: string, description: Its first article's id. The id of any of its articles leads to it.}
        title: {type: string}
        documents: {type: integer}
        first: {type: string}
        last: {type: string}
        outlets: {type: array, items: {type: string}, description: "Up to five, the commonest first."}
        actors: {type: array, items: {type: string}, description: The ids of up to five entities.}
        lead: {type: string, description: "The id of its leading link, which has its best claim and any denial."}
        articles: {type: array, items: {type: string}, description: "The ids of its articles, from /stories/{id} alone."}
    Stories:
      description: entities and links are the actors and leads. total counts the stories.
      allOf:
        - $ref: "#/components/schemas/Subgraph"
        - type: object
          required: [items, ungrouped]
          properties:
            items: {type: array, items: {$ref: "#/components/schemas/Story"}}
            ungrouped: {type: integer, description: "How many articles are in no story, as they claim nothing."}
