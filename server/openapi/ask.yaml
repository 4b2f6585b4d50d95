paths:
  /api/v1/ask:
    get:
      operationId: ask
      summary: The answer to a question in plain English. One that is not understood has a problem, and no answers.
      parameters:
        - {name: q, in: query, required: true, schema: {type: string, maxLength: 500}, example: "Who funds the Harbour Party?"}
        - $ref: "#/components/parameters/limit"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/QuestionAnswer"}}}}
    post:
      operationId: askQuery
      summary: The answer to a question's filters, such as those of an earlier answer with one changed.
      parameters:
        - $ref: "#/components/parameters/limit"
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/QuestionQuery"}}}}
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/QuestionAnswer"}}}}
  /api/v1/ask/completions:
    get:
      operationId: completeQuestion
      summary: Up to five whole questions that start as a text does or, for a name, that are about it.
      parameters:
        - {name: q, in: query, required: true, schema: {type: string, maxLength: 500}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {type: object, required: [questions], properties: {questions: {type: array, items: {type: string}}}}}}
components:
  schemas:
    QuestionAnswer:
      description: links have the claims that bear on the question. total counts those that answer or are denied, past the limit too.
      allOf:
        - $ref: "#/components/schemas/Subgraph"
        - type: object
          required: [understood, answers, findings]
          properties:
            understood: {type: string, description: The query in words. Empty when there is a problem.}
            problem: {type: string, description: Why the question could not be put to the graph.}
            query: {$ref: "#/components/schemas/QuestionQuery"}
            choice:
              type: object
              description: A name of the query, and the entities that it may stand for.
              required: [name, entities]
              properties:
                name: {type: string}
                entities: {type: array, items: {$ref: "#/components/schemas/Entity"}}
            byModel: {type: boolean, description: Set when a language model made the query.}
            summary: {type: string}
            answers:
              type: array
              items: {$ref: "#/components/schemas/Entity"}
              description: What was asked for. One that only a denial names is never among them.
            findings:
              type: array
              description: Each of links, in words.
              items:
                type: object
                required: [kind, link, sentence]
                properties:
                  kind: {type: string, enum: [answer, step, denied, related]}
                  link: {type: string}
                  sentence: {type: string}
    QuestionQuery:
      type: object
      required: [wants, steps]
      example: {wants: entities, steps: [{subject: {}, predicate: FUNDS, object: {name: Harbour Party}, find: subject}]}
      properties:
        wants: {type: string, enum: [entities, whether, claims, amounts, dates, matters, sources, deniers, path]}
        steps: {type: array, minItems: 1, maxItems: 4, items: {$ref: "#/components/schemas/QuestionStep"}}
    QuestionStep:
      type: object
      required: [subject, object]
      properties:
        subject: {$ref: "#/components/schemas/QuestionEnd"}
        predicate: {$ref: "#/components/schemas/Predicate"}
        act: {$ref: "#/components/schemas/Act"}
        object: {$ref: "#/components/schemas/QuestionEnd"}
        find: {type: string, enum: [subject, object], description: "The end that the step gives: as the answer, or to the next step."}
        source: {$ref: "#/components/schemas/QuestionEnd"}
        denials: {type: boolean, description: Chooses denials in place of assertions.}
        from: {type: string, description: "YYYY, YYYY-MM or YYYY-MM-DD."}
        to: {type: string}
        matter: {type: string}
        post: {type: string, description: A post or a kind of kin.}
        time: {type: string, enum: [current, former]}
        leastAmount: {type: number}
        mostAmount: {type: number}
        currency: {type: string}
    QuestionEnd:
      type: object
      description: One entity, by its id or name, or else any of the type.
      properties:
        id: {type: string}
        name: {type: string}
        type: {type: string, enum: [Person, Organization, Place, Country, Group]}
        previous: {type: boolean, description: Only those that the step before found.}
