paths:
  /api/v1/search:
    get:
      operationId: search
      summary: Entities by name or alias, best first.
      parameters:
        - {name: q, in: query, required: true, schema: {type: string, maxLength: 500}, description: "Prefixes, missing accents and slips match."}
        - {name: type, in: query, schema: {type: array, items: {$ref: "#/components/schemas/EntityType"}}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 20}}
        - $ref: "#/components/parameters/cursor"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [entities, total]
                properties:
                  entities: {type: array, items: {$ref: "#/components/schemas/Entity"}}
                  total: {type: integer, description: "How many there are, on all pages."}
                  next: {type: string, description: The cursor of the next page. Absent on the last.}
                  partial: {type: boolean, description: Set when there are more than were counted.}
  /api/v1/overview:
    get:
      operationId: overview
      summary: The first screen. total counts all entities.
      parameters:
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 5000, default: 40}}
        - $ref: "#/components/parameters/evidence"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Subgraph"}}}}
  /api/v1/entities:
    get:
      operationId: listEntities
      summary: Entities by rank. With a filter other than type, those at an end of a link that passes.
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/filter"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, total]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Entity"}}
                  next: {type: string, description: The cursor of the next page. Absent on the last.}
                  total: {type: integer, description: "How many there are, on all pages."}
                  partial: {type: boolean, description: Set when there are more than were counted.}
  /api/v1/entities/{id}:
    get:
      operationId: entity
      summary: An entity, and why its names are one. A merged-away id gives the survivor.
      parameters:
        - $ref: "#/components/parameters/id"
        - {name: brief, in: query, schema: {type: boolean}, description: "Leave merges empty. In a large archive, those of a common name can take seconds to work out."}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [entity, merges]
                properties:
                  entity: {$ref: "#/components/schemas/Entity"}
                  merges:
                    type: array
                    items:
                      type: object
                      required: [name, with, reason, documents]
                      properties: {name: {type: string}, with: {type: string}, reason: {type: string}, documents: {type: integer}}
  /api/v1/entities/{id}/neighbours:
    get:
      operationId: neighbours
      summary: An entity's links, strongest first. It is entities[0]; total counts its links.
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/evidence"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Subgraph"}}}}
  /api/v1/subgraph:
    post:
      operationId: subgraph
      summary: Some entities and all links among them. Unknown ids are left out.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [entities]
              properties:
                entities: {type: array, items: {type: string}, maxItems: 5000}
                filter: {$ref: "#/components/schemas/Filter"}
                evidence: {type: boolean, description: "Fill each link's claims, with their documents and sources."}
                together: {type: boolean, description: Add the pairs that are mentioned together.}
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Drawing"}}}}
  /api/v1/sources:
    get:
      operationId: sources
      summary: Entities by how many claims they are the source of. said counts those that pass the filter.
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/filter"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, total]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Entity"}}
                  next: {type: string, description: The cursor of the next page. Absent on the last.}
                  total: {type: integer, description: "How many there are, on all pages."}
                  partial: {type: boolean, description: Set when there are more than were counted.}
components:
  schemas:
    Entity:
      type: object
      required: [id, type, name, aliases, documents, mentions, links, said, rank]
      properties:
        id: {type: string}
        type: {$ref: "#/components/schemas/EntityType"}
        name: {type: string}
        aliases: {type: array, items: {type: string}}
        kind: {type: string, description: country or outlet for a hub; the kind of happening for an Event.}
        date: {type: string}
        documents: {type: integer}
        mentions: {type: integer}
        links: {type: integer}
        said: {type: integer, description: How many claims it is the source of.}
        rank: {type: integer, description: Higher matters more. Hubs are marked down.}
        hidden: {type: boolean}
        hiddenBy: {type: integer, description: "The decision to undo in order to show it, from /entities/{id} alone."}
        caption: {type: string, description: "Its post, seat or nationality. Searches, pictures, neighbours, subgraphs and suggestions give it."}
    Drawing:
      type: object
      required: [entities, links, total, redirects]
      properties:
        entities: {type: array, items: {$ref: "#/components/schemas/Entity"}}
        links: {type: array, items: {$ref: "#/components/schemas/Link"}}
        documents: {type: array, items: {$ref: "#/components/schemas/Document"}, description: What the claims cite.}
        sources: {type: array, items: {$ref: "#/components/schemas/Entity"}, description: The claims' sources that are not in entities.}
        total: {type: integer, description: How many there are before paging and filters; each route says of what.}
        next: {type: string, description: The cursor of the next page. Absent on the last.}
        redirects: {type: object, additionalProperties: {type: string}, description: Today's id for each id asked for that was merged away.}
        together:
          type: array
          items: {type: object, required: [a, b, documents], properties: {a: {type: string}, b: {type: string}, documents: {type: integer}}}
          description: Pairs named in the same articles. They are not claims.
