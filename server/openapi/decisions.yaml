paths:
  /api/v1/decisions:
    get:
      operationId: listDecisions
      summary: The log of decisions, newest first.
      parameters:
        - {name: lapsed, in: query, schema: {type: boolean}, description: Only those that have lost what they were about.}
        - $ref: "#/components/parameters/aliasRows"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, total]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Decision"}}
                  next: {type: string, description: The cursor of the next page. Absent on the last.}
                  total: {type: integer, description: "How many there are, on all pages."}
    post:
      operationId: decide
      x-changes: true
      summary: Records a decision and applies it.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/DecisionRequest"}}}}
      responses:
        "201": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Decision"}}}}
  /api/v1/decisions/{id}/undo:
    post:
      operationId: undo
      x-changes: true
      summary: Undoes a decision; 0 is the latest in force. Undoing an undo is redo.
      parameters:
        - {name: id, in: path, required: true, schema: {type: integer, minimum: 0}}
        - {name: reason, in: query, schema: {type: string}}
      responses:
        "201": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Decision"}}}}
  /api/v1/aliases:
    post:
      operationId: importAliases
      x-changes: true
      summary: Applies an alias file as one decision.
      parameters:
        - $ref: "#/components/parameters/aliasRows"
        - {name: reason, in: query, schema: {type: string}}
      requestBody: {required: true, content: {text/csv: {schema: {type: string, format: binary}}}}
      responses:
        "201": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Decision"}}}}
  /api/v1/suggestions:
    get:
      operationId: suggestions
      summary: "The review queue: pairs that may be one. Answer with merge or not-same."
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, total]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [entities, score, reason]
                      properties:
                        entities: {type: array, items: {$ref: "#/components/schemas/Entity"}, minItems: 2, maxItems: 2}
                        score: {type: number}
                        reason: {type: string}
                  next: {type: string, description: The cursor of the next page. Absent on the last.}
                  total: {type: integer, description: "How many there are, on all pages."}
  /api/v1/notes:
    get:
      operationId: notes
      summary: The analyst's notes. Add one as a decision.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, total]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Note"}}
                  next: {type: string, description: The cursor of the next page. Absent on the last.}
                  total: {type: integer, description: "How many there are, on all pages."}
components:
  parameters:
    aliasRows:
      name: aliasRows
      in: query
      schema: {type: integer, minimum: 1, maximum: 1000}
      description: How many rows of an alias file to give in names. By default, all.
  schemas:
    End:
      type: object
      description: An entity by id, or any thing by name and type.
      properties: {id: {type: string}, name: {type: string}, type: {$ref: "#/components/schemas/EntityType"}}
    MentionRef:
      type: object
      required: [document, start, end]
      properties: {document: {type: string}, start: {type: integer}, end: {type: integer}}
    DecisionRequest:
      type: object
      required: [kind]
      properties:
        kind: {type: string, enum: [merge, split, not-same, rename, retype, hide, confirm, reject, correct, add-link, remove-document, edit-document, note]}
        reason: {type: string}
        entities:
          type: array
          items: {type: string}
          description: "merge: the survivor, then the others; not-same: two; split, rename, retype, hide, note: one."
        names: {type: array, items: {type: string}, description: "split: the aliases that leave."}
        documents:
          type: array
          items: {type: string}
          description: "split: the documents whose mentions leave; remove-document; edit-document; note; add-link: the one quoted."
        mentions: {type: array, items: {$ref: "#/components/schemas/MentionRef"}, description: "split: single mentions that leave."}
        title: {type: string, description: edit-document.}
        outlet: {type: string, description: edit-document.}
        link: {type: string, description: "confirm, reject, note."}
        claim: {type: string, description: "confirm, reject, correct."}
        name: {type: string}
        type: {$ref: "#/components/schemas/EntityType"}
        note: {type: string}
        subject: {$ref: "#/components/schemas/End"}
        object: {$ref: "#/components/schemas/End"}
        source: {$ref: "#/components/schemas/End"}
        noSource: {type: boolean, description: "correct: credit nobody."}
        predicate: {$ref: "#/components/schemas/Predicate"}
        stance: {$ref: "#/components/schemas/Stance"}
        phrase: {type: string}
        date: {type: string}
        start: {type: integer}
        end: {type: integer}
        act: {$ref: "#/components/schemas/Act"}
        amount: {$ref: "#/components/schemas/Amount"}
        share: {type: number, minimum: 0, maximum: 100}
        matter: {type: string}
        post:
          type: string
        former: {type: boolean}
        clear:
          type: array
          items: {type: string, enum: [date, source, act, amount, share, matter, post, title, outlet]}
          description: For a correction or an edit, the fields to empty.
    Decision:
      type: object
      required: [id, time, kind, summary, undone]
      properties:
        id: {type: integer}
        time: {type: string, format: date-time}
        kind:
          type: string
          enum: [merge, split, not-same, rename, retype, hide, confirm, reject, correct, add-link, remove-document, edit-document, note, aliases, undo]
        summary: {type: string}
        reason: {type: string}
        undone: {type: boolean}
        lapsed: {type: string, description: "Why it no longer holds, though it is not undone."}
        undoes: {type: integer}
        mentions: {type: array, items: {$ref: "#/components/schemas/MentionRef"}}
        aliases: {type: array, items: {type: string}}
        edit: {type: object}
        passages: {type: array, items: {type: object}}
        name: {type: string}
        type: {$ref: "#/components/schemas/EntityType"}
        note: {type: string}
        documents: {type: array, items: {type: string}}
        names: {type: array, items: {type: array, items: {type: object}}}
        omittedRows: {type: integer, description: How many rows of an alias file aliasRows left out of names.}
        claims: {type: array, items: {type: object}}
        added: {type: object}
    Note:
      type: object
      required: [decision, time, text]
      properties:
        decision: {type: integer, description: Undo it to delete the note.}
        time: {type: string, format: date-time}
        text: {type: string}
        entity: {type: string}
        link: {type: string}
        document: {type: string}
