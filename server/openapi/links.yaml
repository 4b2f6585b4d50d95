paths:
  /api/v1/links:
    get:
      operationId: links
      summary: Links, strongest first.
      description: status=contested lists the contested links; source=ID lists what one source claims.
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/evidence"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Subgraph"}}}}
  /api/v1/links/{id}:
    get:
      operationId: link
      summary: "A link with a page of its claims: denials first, rejected ones marked. total counts its claims."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Subgraph"}}}}
  /api/v1/evidence:
    get:
      operationId: evidence
      summary: Every link between two entities, each with its claims as /links/{id} gives them. total counts the claims.
      parameters:
        - {name: a, in: query, required: true, schema: {type: string}}
        - {name: b, in: query, required: true, schema: {type: string}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 200}, description: Claims for each link.}
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Subgraph"}}}}
  /api/v1/single-sourced:
    get:
      operationId: singleSourced
      summary: Links that rest on one unnamed source.
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/evidence"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Subgraph"}}}}
  /api/v1/rejected:
    get:
      operationId: rejected
      summary: Links with rejected claims.
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Subgraph"}}}}
  /api/v1/unchecked:
    get:
      operationId: unchecked
      summary: Links that the analyst has not confirmed, the most harmful first.
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/evidence"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Subgraph"}}}}
  /api/v1/timeline:
    post:
      operationId: timeline
      summary: Events and dated links, by date. total counts them all.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                entities: {type: array, items: {type: string}, maxItems: 5000, description: "Without it, the whole graph."}
                filter: {$ref: "#/components/schemas/Filter"}
                limit: {type: integer, minimum: 1, maximum: 5000, default: 500}
                evidence: {type: boolean, description: "Fill each link's claims, with their documents and sources."}
                cursor: {type: string, description: "The next of the page before, which held stronger links."}
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Subgraph"}}}}
components:
  schemas:
    Link:
      type: object
      description: All claims with one subject, predicate and object.
      required: [id, subject, predicate, object, status, origins, denialOrigins, documents, stances, confidence, confirmed, weight, family, words]
      properties:
        id: {type: string}
        subject: {type: string}
        predicate: {$ref: "#/components/schemas/Predicate"}
        object: {type: string}
        phrase: {type: string, description: The analyst's wording of a RELATED_TO link.}
        status: {type: string, enum: [stated, reported, alleged, contested, denied, ""], description: Empty when every claim is rejected.}
        origins: {type: integer, description: Independent reports that assert it.}
        denialOrigins: {type: integer}
        documents: {type: integer, description: "Articles that assert it, copies too."}
        stances: {type: object, additionalProperties: {type: integer}}
        confidence: {type: number}
        confirmed: {type: boolean}
        former: {type: boolean}
        post:
          type: string
        role: {type: string}
        first: {type: string}
        last: {type: string}
        date: {type: string, description: The earliest date that a claim's own sentence gives.}
        sources: {type: array, items: {type: string}}
        deniers: {type: array, items: {type: string}}
        quotes: {type: array, items: {type: string}}
        denialQuotes: {type: array, items: {type: string}}
        weight: {type: integer}
        omitted: {type: integer, description: Claims that the filter left out.}
        claims: {type: array, items: {$ref: "#/components/schemas/Claim"}}
        family: {$ref: "#/components/schemas/Family"}
        words: {$ref: "#/components/schemas/Words"}
        acts: {type: array, items: {$ref: "#/components/schemas/LinkAct"}}
        amounts:
          type: array
          items: {$ref: "#/components/schemas/Amount"}
          description: "The distinct ones. They must not be added up: two may be one payment."
        shares: {type: array, items: {type: number}}
        matters: {type: array, items: {type: string}}
        answers: {type: array, items: {$ref: "#/components/schemas/Answer"}, description: "On a charge, whatever the filter."}
        dates: {type: array, items: {type: string}, description: Every date that its claims give.}
        partlyConfirmed: {type: boolean, description: Some of its claims are still only the machine's reading.}
    LinkAct:
      type: object
      description: An act has a status of its own, since a stated payment may be an alleged bribe.
      required: [act, status]
      properties:
        act: {$ref: "#/components/schemas/Act"}
        status: {$ref: "#/components/schemas/Status"}
        date: {type: string}
        published: {type: string, description: The date of the first article to tell of it.}
    Claim:
      type: object
      required: [id, link, subject, predicate, object, document, quote, start, end, stance, source, confidence, report, words]
      properties:
        id: {type: string}
        link: {type: string}
        subject: {type: string}
        predicate: {$ref: "#/components/schemas/Predicate"}
        object: {type: string}
        phrase: {type: string}
        document: {type: string, description: "A document's id, or analyst."}
        reader: {type: string, description: The model that read it.}
        quote: {type: string}
        start: {type: integer, description: Where the quote starts in the document's text.}
        end: {type: integer}
        subjectSpan: {$ref: "#/components/schemas/Span"}
        objectSpan: {$ref: "#/components/schemas/Span"}
        stance: {$ref: "#/components/schemas/Stance"}
        source: {type: string, nullable: true}
        sourceWords: {type: string, description: What this document calls the source.}
        confidence: {type: number}
        former: {type: boolean}
        post:
          type: string
        role: {type: string}
        date: {type: string}
        published: {type: string}
        outlet: {type: string}
        review: {type: string, enum: [confirmed, rejected, added, imported]}
        decision: {type: integer}
        note: {type: string}
        report: {type: string, description: Shared by all copies of one text.}
        credit: {type: string, description: The outlet that the document credits.}
        origin: {type: string, description: Shared by a link's claims that go back to one report.}
        repeats: {type: string, description: The document that this one repeats.}
        words: {$ref: "#/components/schemas/Words"}
        act: {$ref: "#/components/schemas/Act"}
        amount: {$ref: "#/components/schemas/Amount"}
        share: {type: number, description: Per cent.}
        matter: {type: string}
        corrected: {type: boolean, description: The analyst corrected how the quote was read. Its words are still the article's.}
    Amount:
      type: object
      required: [value]
      properties:
        value: {type: number, description: A range keeps its lower bound.}
        currency: {type: string, description: An ISO 4217 code.}
        text: {type: string, description: As the article writes it.}
    Words:
      type: object
      description: A link or a claim in English, as the commands and the exports put it.
      required: [phrase, label, statement, sentence]
      properties:
        phrase: {type: string, description: "What reads between the two names, without the status."}
        label: {type: string, description: "The phrase for a line, after the status unless that is stated."}
        statement: {type: string, description: The phrase with its names.}
        sentence: {type: string, description: "The statement, after the status unless that is stated."}
        details: {type: string, description: Amounts and shares.}
        attribution: {type: string, description: A claim's stance and source.}
        object: {type: string, description: The second name as it reads in a sentence.}
    Answer:
      type: object
      description: What a party said to a charge, or that it was cleared.
      required: [act, phrase, link, claim]
      properties:
        act: {type: string, enum: [disputed, cleared]}
        phrase: {type: string}
        date: {type: string}
        link: {type: string}
        claim: {type: string}
    Subgraph:
      type: object
      description: Both ends of every link are in entities.
      required: [entities, links, total]
      properties:
        entities: {type: array, items: {$ref: "#/components/schemas/Entity"}}
        links: {type: array, items: {$ref: "#/components/schemas/Link"}}
        documents: {type: array, items: {$ref: "#/components/schemas/Document"}, description: What the claims cite.}
        sources: {type: array, items: {$ref: "#/components/schemas/Entity"}, description: The claims' sources that are not in entities.}
        total: {type: integer, description: How many there are before paging and filters; each route says of what.}
        next: {type: string, description: The cursor of the next page. Absent on the last.}
        matching: {type: integer, description: "In a list of links: how many pass the filter, on all pages."}
        partial: {type: boolean, description: Set when the store is so large that only its strongest links were counted.}
