paths:
  /api/v1/follows:
    get:
      operationId: follows
      summary: What the user follows.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, total]
                properties: {items: {type: array, items: {$ref: "#/components/schemas/Follow"}}, total: {type: integer}}
    post:
      operationId: follow
      summary: Follow something. A colleague who only reads may too.
      x-changes: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [kind, what]
              properties:
                kind: {$ref: "#/components/schemas/FollowKind"}
                what: {type: string, example: Norvik, description: "An entity's id or name, a list's name, a story's id, or the words of a search."}
      responses:
        "201": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Follow"}}}}
  /api/v1/follows/{id}:
    delete:
      operationId: unfollow
      summary: Stop following something.
      x-changes: true
      parameters: [{$ref: "#/components/parameters/id"}]
      responses: {"204": {description: Done.}}
  /api/v1/news:
    get:
      operationId: news
      summary: What is new among the things that the user follows, since they last marked it as seen.
      parameters: [{$ref: "#/components/parameters/cursor"}, {$ref: "#/components/parameters/limit"}]
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/News"}}}}
  /api/v1/news/seen:
    post:
      operationId: markSeen
      summary: Mark the news as seen. It is refused if articles have come since the news that gave the mark.
      x-changes: true
      parameters: [{name: mark, in: query, schema: {type: string}}]
      responses: {"204": {description: Done.}}
  /api/v1/news.atom:
    get:
      operationId: newsFeed
      summary: The first 1,000 items of the news as an Atom feed.
      parameters: [{name: token, in: query, schema: {type: string}, description: For a feed reader that can send no header.}]
      responses:
        "200": {description: Done., content: {application/atom+xml: {}}}
components:
  schemas:
    FollowKind: {type: string, enum: [entity, list, story, search]}
    Follow:
      type: object
      required: [id, kind, name]
      properties:
        id: {type: string}
        kind: {$ref: "#/components/schemas/FollowKind"}
        name: {type: string}
        entity: {type: string}
        documents: {type: array, items: {type: string}}
    News:
      description: links have their claims. total counts the items.
      allOf:
        - $ref: "#/components/schemas/Subgraph"
        - type: object
          required: [items, mark]
          properties: {items: {type: array, items: {$ref: "#/components/schemas/NewsItem"}}, mark: {type: string}}
    NewsItem:
      type: object
      required: [id, change, label, sentence, follows]
      properties:
        id: {type: string}
        change: {type: string, enum: [match, denial, step, new, origin]}
        label: {type: string}
        sentence: {type: string}
        link: {type: string, description: An id.}
        claims: {type: array, items: {type: string}, description: The ids of the link's claims that are the news.}
        match: {$ref: "#/components/schemas/Match"}
        follows: {type: array, items: {type: string}, description: The names of what is followed that it bears on.}
        caveat: {type: string, description: Which ends of the link are only possible matches with a list that is followed. Show it beside follows.}
