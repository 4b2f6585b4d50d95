paths:
  /api/v1/money:
    get:
      operationId: money
      summary: Payments, stakes, losses and penalties. Currencies are not converted.
      parameters:
        - {name: entity, in: query, schema: {type: string}, description: Only those of the entity with this id.}
        - {name: kind, in: query, schema: {type: array, items: {$ref: "#/components/schemas/MoneyKind"}}}
        - {name: sort, in: query, schema: {type: string, enum: [amount, share, date], default: amount}, description: The largest or the latest first.}
        - $ref: "#/components/parameters/brief"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Money"}}}}
  /api/v1/money/trail:
    get:
      operationId: moneyTrail
      summary: Money followed from payer to payee. Each sum comes straight after the one that leads to it, as in an outline.
      parameters:
        - {name: from, in: query, required: true, schema: {type: string, maxLength: 500}, description: An id or a name.}
        - {name: direction, in: query, schema: {type: string, enum: [out, in], default: out}, description: "Where it went, or where it came from."}
        - {name: depth, in: query, schema: {type: integer, minimum: 1, maximum: 8, default: 4}}
        - {name: kind, in: query, schema: {type: array, items: {$ref: "#/components/schemas/MoneyKind"}}}
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Money"}}}}
components:
  schemas:
    Money:
      description: links have their claims. total counts the sums.
      allOf:
        - $ref: "#/components/schemas/Subgraph"
        - {type: object, required: [items], properties: {items: {type: array, items: {$ref: "#/components/schemas/Sum"}}}}
    MoneyKind:
      type: string
      enum: [payment, stake, loss, penalty]
      description: A payment, a stake or purchase, a loss to fraud, or a fine or settlement.
    Sum:
      type: object
      description: One sum or share of a link, or a link that gives neither.
      required: [id, kind, link, from, to, phrase, status, origins, claims, sentence]
      properties:
        id: {type: string}
        kind: {$ref: "#/components/schemas/MoneyKind"}
        link: {type: string}
        from: {type: string, description: "Who paid or lost it, or who holds the stake."}
        to: {type: string, description: "Who got it, or what is held; for a penalty, who imposed it, or the case."}
        phrase: {type: string, description: What reads between the link's subject and object.}
        act: {$ref: "#/components/schemas/Act"}
        amount: {$ref: "#/components/schemas/Amount"}
        share: {type: number}
        figure: {type: string, description: The amount and the share in words.}
        date: {type: string}
        status: {$ref: "#/components/schemas/Status"}
        origins: {type: integer}
        claims: {type: array, items: {type: string}, description: "Ids, the best first. They are among the claims of links."}
        step: {type: integer, description: "On a trail: how far it lies from the start, from 1."}
        after: {type: string, description: "On a trail: the id of the sum that leads to it."}
        sentence: {type: string}
