components:
  parameters:
    type:
      name: type
      in: query
      schema: {type: array, items: {$ref: "#/components/schemas/EntityType"}}
      description: Both ends have one of these types.
    predicate: {name: predicate, in: query, schema: {type: array, items: {$ref: "#/components/schemas/Predicate"}}}
    stance:
      name: stance
      in: query
      schema: {type: array, items: {$ref: "#/components/schemas/Stance"}}
      description: The link has a claim of one of these stances.
    status: {name: status, in: query, schema: {type: array, items: {$ref: "#/components/schemas/Status"}}}
    confidence: {name: confidence, in: query, schema: {type: number, minimum: 0, maximum: 1}, description: The least confidence that counts.}
    origins: {name: origins, in: query, schema: {type: integer, minimum: 0}, description: The least number of independent reports.}
    source: {name: source, in: query, schema: {type: array, items: {type: string}}, description: Only claims credited to these entity ids.}
    outlet: {name: outlet, in: query, schema: {type: array, items: {type: string}}}
    since: {name: since, in: query, schema: {type: string, pattern: "^\\d{4}(-\\d{2}(-\\d{2})?)?$"}, description: Only claims from this date on.}
    until: {name: until, in: query, schema: {type: string, pattern: "^\\d{4}(-\\d{2}(-\\d{2})?)?$"}, description: Only claims up to this date.}
    act:
      name: act
      in: query
      schema: {type: array, items: {$ref: "#/components/schemas/Act"}}
      description: Only links with one of these acts. One that is a step too also keeps the cases with that step.
    step: {name: step, in: query, schema: {type: array, items: {$ref: "#/components/schemas/Step"}}, description: Only cases with one of these steps.}
    minAmount:
      name: minAmount
      in: query
      schema: {type: number, minimum: 0}
      description: Only links with an amount of at least this. No currency is converted.
    maxAmount: {name: maxAmount, in: query, schema: {type: number, minimum: 0}, description: Only links with an amount of at most this.}
    confirmed: {name: confirmed, in: query, schema: {type: boolean}, description: Only claims that the analyst confirmed or added.}
    document: {name: document, in: query, schema: {type: array, items: {type: string}}, description: Only claims in the articles with these ids.}
    story: {name: story, in: query, schema: {type: string}, description: Only claims in the articles of this story.}
    text: {name: text, in: query, schema: {type: string, maxLength: 500}, description: Only claims in the articles that this search finds.}
    listed:
      name: listed
      in: query
      schema: {type: integer, minimum: 0, maximum: 4}
      description: Only links within this many steps of an entity that is or may be on a list. 1 is its own links.
    list: {name: list, in: query, schema: {type: array, items: {type: string}}, description: Count only the lists with these names.}
    attribute:
      name: attribute
      in: query
      schema: {type: array, items: {type: string, pattern: "=", example: programme=SDGT}}
      description: Count only the records that have all of these, each as name=value.
    surelyListed: {name: surelyListed, in: query, schema: {type: boolean}, description: Leave out possible matches.}
    currency:
      name: currency
      in: query
      schema: {type: string, pattern: "^[A-Z]{3}$", example: USD}
      description: Only links with an amount in this currency.
  schemas:
    Filter:
      type: object
      description: The filter parameters as a JSON object. A saved view keeps the articles that story and text gave when it was saved.
      properties:
        types: {type: array, items: {$ref: "#/components/schemas/EntityType"}}
        predicates: {type: array, items: {$ref: "#/components/schemas/Predicate"}}
        stances: {type: array, items: {$ref: "#/components/schemas/Stance"}}
        statuses: {type: array, items: {$ref: "#/components/schemas/Status"}}
        confidence: {type: number, minimum: 0, maximum: 1}
        origins: {type: integer, minimum: 0}
        sources: {type: array, items: {type: string}}
        outlets: {type: array, items: {type: string}}
        from: {type: string}
        to: {type: string}
        acts: {type: array, items: {$ref: "#/components/schemas/Act"}}
        leastAmount: {type: number, minimum: 0}
        mostAmount: {type: number, minimum: 0}
        confirmed: {type: boolean}
        documents: {type: array, items: {type: string}}
        listed: {type: integer, minimum: 0, maximum: 4}
        lists: {type: array, items: {type: string}}
        attributes: {type: array, items: {type: string}}
        surelyListed: {type: boolean}
        story: {type: string}
        text: {type: string, maxLength: 500}
        steps: {type: array, items: {$ref: "#/components/schemas/Step"}}
        currency: {type: string, example: USD}
