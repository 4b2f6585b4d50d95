paths:
  /api/v1/disputes:
    get:
      operationId: disputes
      summary: Contested links, real disputes first.
      parameters:
        - $ref: "#/components/parameters/brief"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Disputes"}}}}
  /api/v1/links/{id}/spread:
    get:
      operationId: spread
      summary: Where a claim first appeared, who repeated it, and when it was denied.
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Spread"}}}}
components:
  schemas:
    Disputes:
      description: items[i] is of links[i], which has its claims.
      allOf:
        - $ref: "#/components/schemas/Subgraph"
        - {type: object, required: [items], properties: {items: {type: array, items: {$ref: "#/components/schemas/Dispute"}}}}
    Dispute:
      type: object
      required: [link, real, asserted, denied]
      properties:
        link: {type: string}
        real: {type: boolean, description: False for a stray denial of background that many report.}
        asserted: {$ref: "#/components/schemas/Side"}
        denied: {$ref: "#/components/schemas/Side"}
    Side:
      type: object
      description: Who asserts a link, or who denies it.
      required: [origins, unattributed, speakers, text]
      properties:
        origins: {type: integer}
        unattributed: {type: integer, description: Origins that credit nobody.}
        speakers:
          type: array
          items: {type: object, required: [entity, origins], properties: {entity: {type: string}, origins: {type: integer}}}
          description: The most origins first.
        text: {type: string, description: The figures in words.}
    Spread:
      description: links holds the one link, with the claims of this page. total counts the appearances.
      allOf:
        - $ref: "#/components/schemas/Subgraph"
        - type: object
          required: [items]
          properties: {items: {type: array, items: {$ref: "#/components/schemas/Appearance"}, description: "By date, the undated last."}}
    Appearance:
      type: object
      description: One article's part in the spread of a link.
      required: [kind, document, sources, claims]
      properties:
        kind:
          type: string
          enum: [first, independent, repeat, denial]
          description: The first report, a later independent one, a repeat of another, or a denial.
        document: {type: string}
        date: {type: string, description: The article's.}
        repeats: {type: string, description: The document that it repeats.}
        credit: {type: string, description: The outlet that it credits.}
        sources: {type: array, items: {type: string}, description: Ids.}
        claims: {type: array, items: {type: string}, description: Ids.}
