paths:
  /api/v1/export:
    post:
      operationId: export
      summary: A file of the graph or of part of it, named in Content-Disposition.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ExportRequest"}}}}
      responses:
        "200": {description: Done., content: {"*/*": {schema: {type: string, format: binary}}}}
  /api/v1/export/preview:
    post:
      operationId: previewExport
      summary: What the same request would export, and what to check first.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ExportRequest"}}}}
      responses:
        "200": {description: Done., content: {application/json: {schema: {$ref: "#/components/schemas/Outlook"}}}}
components:
  schemas:
    ExportRequest:
      type: object
      required: [format]
      properties:
        format: {type: string, description: One of the formats in /info.}
        title: {type: string}
        note: {type: string, description: "The analyst's remark, for a report."}
        view: {type: string, description: "A saved view's name, in place of entities, filter, positions and camps."}
        entities: {type: array, items: {type: string}, maxItems: 5000, description: "Without it or view, the whole graph."}
        depth: {type: integer, minimum: 0, maximum: 8, description: Steps to add around the entities.}
        links: {type: array, items: {type: string}, maxItems: 20000, description: "Keep only the links with these ids, as for a path."}
        filter: {$ref: "#/components/schemas/Filter"}
        positions:
          type: object
          additionalProperties: {type: array, items: {type: number}, minItems: 2, maxItems: 2}
          description: x and y by entity id.
        scope: {$ref: "#/components/schemas/ExportScope"}
        hidden: {type: array, items: {type: string}, maxItems: 5000, description: "Entities to leave out, with their links."}
        folds:
          type: array
          description: Each is drawn as one node. One that has the name of its first entity is that body with its parts.
          items: {type: object, required: [name, entities], properties: {name: {type: string}, entities: {type: array, items: {type: string}}}}
        camps: {type: array, items: {$ref: "#/components/schemas/Camp"}}
        onlyConfirmed: {type: boolean, description: "Only what the analyst confirmed or added, with its denials and answers."}
        everything: {type: boolean, description: Lift the limits that keep a report short and a figure legible.}
        withoutNotes: {type: boolean, description: Leave out the analyst's notes and reasons.}
        figure: {$ref: "#/components/schemas/ExportFigure"}
    Outlook:
      type: object
      required: [title, entities, links, confirmed, unchecked]
      properties:
        title: {type: string}
        entities: {type: integer, description: Without those that are there only as sources.}
        links: {type: integer}
        confirmed: {type: integer}
        unchecked: {$ref: "#/components/schemas/Subgraph"}
