paths:
  /api/v1/picture:
    get:
      operationId: picture
      summary: "The picture that tells the story: deeds first, and background as captions."
      parameters:
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 5000, default: 40}, description: The most nodes.}
        - name: lines
          in: query
          schema: {type: integer, minimum: 1, maximum: 20000}
          description: The most lines; half as many again as the nodes by default.
        - {name: parts, in: query, schema: {type: boolean}, description: A body stands for its parts.}
        - {name: background, in: query, schema: {type: boolean}, description: "Posts, seats and nationalities are nodes and lines too."}
        - $ref: "#/components/parameters/evidence"
        - $ref: "#/components/parameters/filter"
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Picture"}}}}
    post:
      operationId: pictureOf
      summary: The picture of some entities, all of which are drawn.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [entities]
              properties:
                entities: {type: array, items: {type: string}, maxItems: 5000}
                around: {type: array, items: {type: string}, maxItems: 5000, description: "Those whose every link to a node is a line, beyond the budget too."}
                filter: {$ref: "#/components/schemas/Filter"}
                lines: {type: integer, minimum: 1, maximum: 20000, description: The most lines; half as many again as the nodes by default.}
                parts: {type: boolean, description: A body stands for its parts.}
                background: {type: boolean, description: "Posts, seats and nationalities are nodes and lines too."}
                evidence: {type: boolean}
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Picture"}}}}
components:
  schemas:
    Picture:
      description: entities holds the nodes, then the parts that they stand for; links holds those of the lines. total counts the entities at an end of a link that passes the filter, and matching those links.
      allOf:
        - $ref: "#/components/schemas/Subgraph"
        - type: object
          required: [nodes, lines, leftOut]
          properties:
            nodes: {type: array, items: {$ref: "#/components/schemas/PictureNode"}, description: The weightiest first.}
            lines: {type: array, items: {$ref: "#/components/schemas/PictureLine"}, description: The weightiest first.}
            redirects: {type: object, additionalProperties: {type: string}, description: Today's id for each id asked for that was merged away.}
            leftOut:
              type: object
              required: [entities, links, lines]
              properties:
                entities: {type: integer, description: Those with a link that are not drawn.}
                links: {type: integer, description: Links that are neither a line nor a caption.}
                lines: {type: integer, description: "Of pairs of drawn nodes, those that are linked and have no line."}
    PictureNode:
      type: object
      required: [id, weight]
      properties:
        id: {type: string}
        weight: {type: number, description: "How much it matters, the most being 1."}
        caption: {type: string, description: "Its post, seat or nationality."}
        standing: {type: string, description: "Where it stands in a case, with its answer, or what it suffered from an unknown hand."}
        harmed: {type: boolean, description: The standing tells only of what it suffered.}
        captionLinks: {type: array, items: {type: string}, description: The ids of the links behind the caption and the standing.}
        parts: {type: array, items: {type: string}, description: The ids of the entities that it stands for.}
    PictureLine:
      type: object
      description: All that joins two nodes. Its direction, family, status and label are those of its first link.
      required: [subject, object, family, status, label, origins, disputed, links]
      properties:
        subject: {type: string}
        object: {type: string}
        family: {$ref: "#/components/schemas/Family"}
        status: {$ref: "#/components/schemas/Status"}
        label: {type: string}
        origins: {type: integer}
        disputed: {type: boolean, description: Whether any of its links has a denial.}
        links: {type: array, items: {type: string}, description: "Ids, the weightiest first. A link's end may be a part that a node stands for."}
