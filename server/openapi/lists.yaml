paths:
  /api/v1/lists:
    get:
      operationId: lists
      summary: The analyst's lists, by name.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, total]
                properties: {items: {type: array, items: {$ref: "#/components/schemas/List"}}, total: {type: integer}}
    post:
      operationId: importLists
      summary: Store lists, each in place of any with its name. A bad row is named and the rest is stored.
      x-changes: true
      parameters:
        - $ref: "#/components/parameters/listName"
        - $ref: "#/components/parameters/listColumn"
        - {name: type, in: query, schema: {$ref: "#/components/schemas/EntityType"}, description: For the rows that give none.}
        - {name: predicate, in: query, schema: {type: string}, description: For the rows that give none.}
        - {name: encoding, in: query, schema: {type: string}}
      requestBody: {$ref: "#/components/requestBodies/ListFiles"}
      responses:
        "200":
          description: At least one list is stored.
          content:
            application/json:
              schema:
                type: object
                required: [lists, problems, skipped]
                properties:
                  lists: {type: array, items: {$ref: "#/components/schemas/List"}}
                  problems: {type: array, items: {type: string}, description: The files that were not stored.}
                  skipped: {type: array, items: {type: string}, description: "The first 1,000 bad rows."}
    delete:
      operationId: removeList
      summary: Take a list out. The decisions about its records hold again if it comes back.
      x-changes: true
      parameters: [{name: name, in: query, required: true, schema: {type: string}}]
      responses:
        "200": {description: The list as it was., content: {application/json: {schema: {$ref: "#/components/schemas/List"}}}}
  /api/v1/lists/preview:
    post:
      operationId: previewLists
      summary: How some files would be read. It stores nothing, is refused wherever an import is, and needs only the top of a text file.
      x-changes: true
      parameters: [{$ref: "#/components/parameters/listName"}, {$ref: "#/components/parameters/listColumn"}]
      requestBody: {$ref: "#/components/requestBodies/ListFiles"}
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [lists, problems, entityFields, linkFields]
                properties:
                  lists: {type: array, items: {$ref: "#/components/schemas/ListPreview"}}
                  problems: {type: array, items: {type: string}}
                  entityFields: {type: array, items: {type: string}}
                  linkFields: {type: array, items: {type: string}}
  /api/v1/lists/records:
    get:
      operationId: listRecords
      summary: The entities that a list's records are part of.
      parameters:
        - {name: name, in: query, required: true, schema: {type: string, example: watch}}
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
                properties: {items: {type: array, items: {$ref: "#/components/schemas/Entity"}}, next: {type: string}, total: {type: integer}}
  /api/v1/matches:
    get:
      operationId: matches
      summary: The entities of the articles that may be on a list, the best first.
      parameters:
        - $ref: "#/components/parameters/list"
        - {name: confirmed, in: query, schema: {type: boolean}, description: Those that the analyst confirmed instead.}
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
                properties: {items: {type: array, items: {$ref: "#/components/schemas/Match"}}, next: {type: string}, total: {type: integer}}
components:
  parameters:
    listName: {name: name, in: query, schema: {type: string}, description: Makes all the files one list with this name.}
    listColumn:
      name: column
      in: query
      schema: {type: array, items: {type: string, example: tag=Desk}}
      description: FIELD=HEADER says what a column is. The field own keeps it under its header, and ignore drops it.
  requestBodies:
    ListFiles:
      required: true
      description: Up to 100 files, of 1 GiB in all.
      content:
        multipart/form-data:
          schema: {type: object, properties: {file: {type: array, items: {type: string, format: binary}}}}
  schemas:
    List:
      type: object
      required: [name, format, records, links, skipped, imported]
      properties:
        name: {type: string}
        format: {type: string}
        records: {type: integer}
        links: {type: integer}
        skipped: {type: integer}
        types: {type: object, additionalProperties: {type: integer}}
        imported: {type: string, format: date-time}
        author: {type: string}
        unfinished: {type: boolean, description: "It is being imported or removed, or that was cut short."}
    ListPreview:
      type: object
      required: [name, format, tables]
      properties:
        name: {type: string}
        format: {type: string}
        tables:
          type: array
          items:
            type: object
            required: [file, holds, headers, fields, rows]
            properties:
              file: {type: string}
              holds: {type: string, enum: [entities, links, ""]}
              headers: {type: array, items: {type: string}}
              fields: {type: array, items: {type: string}}
              rows: {type: array, items: {type: array, items: {type: string}}}
    Match:
      type: object
      required: [entity, record, score, reason, confirmed]
      properties:
        entity: {$ref: "#/components/schemas/Entity"}
        record:
          type: object
          required: [id, name, list, entity]
          properties: {id: {type: string}, name: {type: string}, list: {type: string}, entity: {type: string}}
        listing: {$ref: "#/components/schemas/Listing"}
        score: {type: number}
        reason: {type: string}
        confirmed: {type: boolean}
    Entity:
      properties:
        records: {type: array, items: {$ref: "#/components/schemas/Listing"}, description: The records of lists that it is known to be.}
        matches:
          type: array
          items: {$ref: "#/components/schemas/PossibleRecord"}
          description: The records that it may be. Nobody has confirmed them, and a namesake scores as high as any.
        listOnly: {type: boolean, description: Only lists name it.}
    Article: {properties: {list: {type: string, description: Set on the row of a list.}}}
    Document:
      properties:
        list: {type: string, description: "Set on the row of a list, which is evidence but no article. name is then its place there."}
    Link:
      properties:
        imported: {type: integer, description: How many of its claims are rows of lists.}
    Decision: {properties: {author: {type: string}}}
    Note: {properties: {author: {type: string}}}
    View: {properties: {author: {type: string, description: Who saved it last. The server sets it.}}}
    Attributes:
      type: object
      description: By birthDate, country, programme, tag, an identifier such as lei or passport, or the analyst's own column.
      additionalProperties: {type: array, items: {type: string}}
    Listing:
      type: object
      required: [list, id, name, document]
      properties:
        list: {type: string}
        id: {type: string, description: The publisher's.}
        name: {type: string}
        document: {type: string, description: The id of its row.}
        attributes: {$ref: "#/components/schemas/Attributes"}
    PossibleRecord:
      type: object
      required: [list, id, name, entity, score, reason]
      properties:
        list: {type: string}
        id: {type: string, description: The publisher's.}
        name: {type: string}
        entity: {type: string, description: "An id of the record's own entity. To merge the two confirms the match, and not-same rules it out."}
        score: {type: number}
        reason: {type: string}
