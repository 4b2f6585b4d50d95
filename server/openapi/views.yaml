paths:
  /api/v1/views:
    get:
      operationId: listViews
      summary: The saved views.
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [items, total]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/View"}}
                  next: {type: string, description: The cursor of the next page. Absent on the last.}
                  total: {type: integer, description: "How many there are, on all pages."}
    post:
      operationId: saveView
      x-changes: true
      summary: Saves a view, in place of any with its name.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/View"}}}}
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/View"}}}}
    delete:
      operationId: deleteView
      x-changes: true
      summary: Deletes a saved view.
      parameters:
        - {name: name, in: query, required: true, schema: {type: string}}
      responses:
        "204": {description: Done.}
components:
  schemas:
    View:
      type: object
      required: [name, entities]
      properties:
        name: {type: string}
        entities: {type: array, items: {type: string}, maxItems: 5000}
        filter: {$ref: "#/components/schemas/Filter"}
        positions:
          type: object
          additionalProperties: {type: array, items: {type: number}, minItems: 2, maxItems: 2}
          description: x and y by entity id.
        note: {type: string}
        state: {description: Any JSON; the explorer's own., nullable: true}
        saved: {type: string, format: date-time}
        camps: {type: array, items: {$ref: "#/components/schemas/Camp"}}
        redirects: {type: object, additionalProperties: {type: string}, description: "On the way out: the ids that it was saved with, and today's."}
        missing: {type: array, items: {type: string}, description: "On the way out: the names of its entities that are not in the graph now."}
    Camp:
      type: object
      description: Some entities that the analyst grouped.
      required: [name, colour, entities]
      properties: {name: {type: string}, colour: {type: string, example: "#1f77b4"}, entities: {type: array, items: {type: string}}}
