paths:
  /healthz:
    get:
      operationId: health
      summary: Answers once the store is open. It needs no token.
      responses:
        "200": {description: Done., content: {application/json: {schema: {type: object, required: [status], properties: {status: {type: string}}}}}}
  /api/v1/openapi.json:
    get:
      operationId: openapi
      summary: This description.
      responses:
        "200": {description: Done., content: {application/json: {schema: {type: object}}}}
  /api/v1/info:
    get:
      operationId: info
      summary: What this server is and can do.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [version, store, readOnly, cypher, formats, maxUpload]
                properties:
                  version: {type: string}
                  user: {type: string, description: The colleague who asks. It is empty for an analyst who works alone.}
                  follows: {type: boolean, description: "Whether the user can follow things, as one who only reads can on a server that is not read-only."}
                  store: {type: string, enum: [sqlite, neo4j]}
                  readOnly: {type: boolean}
                  cypher: {type: boolean, description: Whether POST /cypher works.}
                  formats: {type: array, items: {type: string}, description: The export formats.}
                  maxUpload: {type: integer, description: Bytes.}
  /api/v1/vocabulary:
    get:
      operationId: vocabulary
      summary: What the graph can say.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [types, predicates, stances, statuses, defaultConfidence, lowestConfidence, steps, families]
                properties:
                  types: {type: array, items: {$ref: "#/components/schemas/EntityType"}}
                  predicates:
                    type: array
                    items:
                      type: object
                      required: [name, phrase, symmetric, subjects, objects, family, acts, freeWording]
                      properties:
                        name: {$ref: "#/components/schemas/Predicate"}
                        phrase: {type: string}
                        symmetric: {type: boolean}
                        subjects: {type: array, items: {$ref: "#/components/schemas/EntityType"}}
                        objects: {type: array, items: {$ref: "#/components/schemas/EntityType"}}
                        family: {$ref: "#/components/schemas/Family"}
                        acts: {type: array, items: {$ref: "#/components/schemas/ActName"}}
                        event: {type: string, description: The kind of event that such a claim makes.}
                        freeWording: {type: boolean, description: Whether its links have the analyst's own phrase.}
                  stances: {type: array, items: {$ref: "#/components/schemas/Stance"}}
                  statuses: {type: array, items: {$ref: "#/components/schemas/Status"}}
                  defaultConfidence: {type: number}
                  lowestConfidence: {type: number}
                  steps: {type: array, items: {$ref: "#/components/schemas/ActName"}, description: In the order of a case.}
                  families: {type: array, items: {$ref: "#/components/schemas/Family"}}
  /api/v1/status:
    get:
      operationId: status
      summary: Counts, and the progress of reading and of a decision that touches many articles. Cheap enough to poll.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [documents, entities, links, claims, contested, decisions, suggestions, skipped, types, predicates, revision, lapsed, reading, updating]
                properties:
                  documents: {type: integer}
                  entities: {type: integer}
                  links: {type: integer}
                  claims: {type: integer}
                  contested: {type: integer}
                  decisions: {type: integer}
                  suggestions: {type: integer}
                  skipped: {type: integer}
                  lapsed: {type: integer, description: Decisions that have lost what they were about.}
                  types: {type: object, additionalProperties: {type: integer}}
                  predicates: {type: object, additionalProperties: {type: integer}}
                  revision: {type: integer, description: Grows with each change to the store.}
                  reading: {$ref: "#/components/schemas/Progress"}
                  updating: {$ref: "#/components/schemas/Progress"}
  /api/v1/outlets:
    get:
      operationId: outlets
      summary: The outlets, with their counts of documents.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, total]
                properties:
                  items: {type: array, items: {type: object, required: [name, count], properties: {name: {type: string}, count: {type: integer}}}}
                  next: {type: string, description: The cursor of the next page. Absent on the last.}
                  total: {type: integer, description: "How many there are, on all pages."}
components:
  schemas:
    ActName: {type: object, required: [name, phrase], properties: {name: {$ref: "#/components/schemas/Act"}, phrase: {type: string}}}
    Progress:
      type: object
      description: What is being read now.
      required: [running, done, total]
      properties:
        running: {type: boolean}
        done: {type: integer}
        total: {type: integer}
        detail: {type: string, description: "What a slow document is at, such as a page of OCR."}
