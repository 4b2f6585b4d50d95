paths:
  /api/v1/documents/{id}:
    get:
      operationId: article
      summary: An article with its text, mentions and claims.
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Article"}}}}
  /api/v1/documents:
    get:
      operationId: listDocuments
      summary: Articles, newest first. With a filter, those that have a claim that passes.
      parameters:
        - {name: entity, in: query, schema: {type: string}, description: Only those that mention this entity.}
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
                  items: {type: array, items: {$ref: "#/components/schemas/Document"}}
                  next: {type: string, description: The cursor of the next page. Absent on the last.}
                  total: {type: integer, description: "How many there are, on all pages."}
                  partial: {type: boolean, description: Set when there are more than were counted.}
    post:
      operationId: upload
      x-changes: true
      summary: Reads one file into the store, and answers when it is stored.
      description: The body is the file, of any content type. A file that cannot be read still gives 200, with the cause in skipped. /status shows the progress.
      parameters:
        - {name: name, in: query, required: true, schema: {type: string, minLength: 1, maxLength: 255}, description: The file's name.}
        - {name: anyLanguage, in: query, schema: {type: boolean}, description: Also read texts that do not look like English.}
        - {name: textColumn, in: query, schema: {type: string, maxLength: 500}, description: "In a table, the header of the articles' text."}
        - {name: dateOrder, in: query, schema: {type: string, enum: [dmy, mdy]}, description: How to read 01/02/2024.}
        - {name: encoding, in: query, schema: {type: string, example: windows-1251}, description: That of text which is not Unicode and declares none.}
        - {name: ocrLanguage, in: query, schema: {type: string, example: eng+fra}, description: Tesseract's languages for a scan.}
      requestBody: {required: true, content: {application/octet-stream: {schema: {type: string, format: binary}}}}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [added, replaced, unchanged, removed, skipped, warnings, restorable, namesakes]
                properties:
                  added: {type: integer}
                  replaced: {type: integer}
                  unchanged: {type: integer}
                  removed: {type: integer}
                  skipped: {type: array, items: {$ref: "#/components/schemas/Skip"}}
                  warnings: {type: array, items: {$ref: "#/components/schemas/Skip"}}
                  restorable:
                    type: array
                    items:
                      type: object
                      required: [document, decision]
                      properties:
                        document: {$ref: "#/components/schemas/Document"}
                        decision: {type: integer, description: Undo it to restore the article.}
                    description: Its articles that the analyst removed.
                  namesakes:
                    type: array
                    description: Older articles from a file of this name. To replace one, remove it with a decision.
                    items:
                      allOf:
                        - $ref: "#/components/schemas/Document"
                        - {type: object, required: [replacedBy], properties: {replacedBy: {type: string, description: The new article's id.}}}
  /api/v1/inputs/wanted:
    post:
      operationId: wantedInputs
      summary: Of a folder's files, given by their paths within it, those that ingest would read.
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [names], properties: {names: {type: array, items: {type: string}}}}}}
      responses:
        "200":
          description: Done.
          content: {application/json: {schema: {type: object, required: [names], properties: {names: {type: array, items: {type: string}}}}}}
  /api/v1/skipped:
    get:
      operationId: skipped
      summary: What could not be read, and why.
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
                  items: {type: array, items: {$ref: "#/components/schemas/Skip"}}
                  next: {type: string, description: The cursor of the next page. Absent on the last.}
                  total: {type: integer, description: "How many there are, on all pages."}
    delete:
      operationId: dismissSkipped
      x-changes: true
      summary: Takes an input off the list of what could not be read.
      parameters:
        - {name: input, in: query, required: true, schema: {type: string, maxLength: 4096}}
      responses:
        "204": {description: Done.}
components:
  schemas:
    Document:
      type: object
      required: [id, name, title, date, outlet, url]
      properties:
        id: {type: string}
        name: {type: string}
        title: {type: string}
        date: {type: string}
        outlet: {type: string}
        author: {type: string}
        url: {type: string}
        ocr: {type: boolean, description: "Recognised from images, so a quote may be misspelt."}
        language: {type: string, description: Set when it is not English.}
        unread: {type: boolean, description: "Kept and searched, but not read, because of its language."}
    Article:
      type: object
      required: [id, name, title, date, outlet, url, model, mentions, entities, claims, copies]
      properties:
        id: {type: string}
        name: {type: string}
        title: {type: string}
        date: {type: string}
        outlet: {type: string}
        author: {type: string}
        url: {type: string}
        text: {type: string}
        model: {type: string}
        mentions:
          type: array
          items:
            type: object
            required: [start, end, type, kind, entity]
            properties:
              start: {type: integer}
              end: {type: integer}
              type: {$ref: "#/components/schemas/EntityType"}
              kind: {type: string, enum: [name, nationality, reference]}
              entity: {type: string}
        entities: {type: array, items: {$ref: "#/components/schemas/Entity"}}
        claims: {type: array, items: {$ref: "#/components/schemas/Claim"}}
        copies: {type: array, items: {$ref: "#/components/schemas/Document"}}
        removed: {type: boolean}
        removedBy: {type: integer, description: The decision to undo in order to restore it.}
        ocr: {type: boolean, description: "Recognised from images, so a quote may be misspelt."}
        language: {type: string, description: Set when it is not English.}
        unread: {type: boolean, description: "Kept and searched, but not read, because of its language."}
    Skip:
      type: object
      required: [input, cause]
      properties:
        input: {type: string}
        place: {type: string}
        cause: {type: string}
        option: {type: string, description: The parameter of an upload that may help.}
