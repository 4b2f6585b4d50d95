components:
  schemas:
    Entity:
      properties:
        records: {type: array, items: {$ref: "#/components/schemas/Listing"}, description: The records of lists that it is known to be.}
        matches:
          type: array
          items: {$ref: "#/components/schemas/PossibleRecord"}
          description: The records that it may be. Nobody has confirmed them, and a namesake scores as high as any.
        listOnly: {type: boolean, description: Only lists name it.}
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
