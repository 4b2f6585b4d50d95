paths:
  /api/v1/cases:
    get:
      operationId: cases
      summary: Cases, the most reported first. A filter chooses cases, and each keeps all its steps.
      parameters:
        - {name: entity, in: query, schema: {type: string}, description: Only those against or brought by the entity with this id.}
        - $ref: "#/components/parameters/brief"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Cases"}}}}
components:
  schemas:
    Cases:
      description: links have their claims. total counts the cases.
      allOf:
        - $ref: "#/components/schemas/Subgraph"
        - {type: object, required: [items], properties: {items: {type: array, items: {$ref: "#/components/schemas/Case"}}}}
    Case:
      type: object
      description: A party's steps in one matter.
      required: [id, party, matters, steps, standing, links, documents]
      properties:
        id: {type: string, description: "The case's entity, or the party where only PROSECUTES links tell of it."}
        party: {type: string}
        matters: {type: array, items: {type: string}, description: The commonest first.}
        steps:
          type: array
          items: {$ref: "#/components/schemas/CaseStep"}
          description: In order. A step with the status denied is said not to have happened.
        standing: {type: string, description: "The latest step against the party, with their answers."}
        answer: {type: string, enum: [disputed, cleared]}
        links: {type: array, items: {type: string}, description: Ids.}
        documents: {type: integer}
    CaseStep:
      type: object
      required: [phrase, status, by, claims]
      properties:
        act: {$ref: "#/components/schemas/Step"}
        phrase: {type: string, description: What follows the party's name.}
        status: {$ref: "#/components/schemas/Status"}
        date: {type: string, description: The step's own date.}
        reported: {type: string, description: When it was first reported.}
        amount: {$ref: "#/components/schemas/Amount"}
        matter: {type: string}
        by: {type: array, items: {type: string}, description: "The ids of who took the step, where an article says."}
        claims: {type: array, items: {type: string}, description: "The ids of its claims, the best first. They are among the claims of links."}
