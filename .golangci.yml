version: "2"
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, nilerr, rowserrcheck, unconvert]
  settings:
    # Data goes one way: records, inputs, passages, decisions, copies, annotation, blocking, resolution, projection, totals, index, query, drafting, update.
    # Each rule names a stage, and the folders before it, which may not import it.
    depguard:
      rules:
        inputs:
          files: ["**/graph/internal/records/*.go"]
          deny: [{pkg: hearsay/graph/internal/inputs, desc: it is a later stage}]
        passages:
          files: ["**/graph/internal/{records,inputs}/*.go"]
          deny: [{pkg: hearsay/graph/internal/passages, desc: it is a later stage}]
        decisions:
          files: ["**/graph/internal/{records,inputs,passages}/*.go"]
          deny: [{pkg: hearsay/graph/internal/decisions, desc: it is a later stage}]
        copies:
          files: ["**/graph/internal/{records,inputs,passages,decisions}/*.go"]
          deny: [{pkg: hearsay/graph/internal/copies, desc: it is a later stage}]
        annotation:
          files: ["**/graph/internal/{records,inputs,passages,decisions,copies}/*.go"]
          deny: [{pkg: hearsay/graph/internal/annotation, desc: it is a later stage}]
        blocking:
          files: ["**/graph/internal/{records,inputs,passages,decisions,copies,annotation}/*.go"]
          deny: [{pkg: hearsay/graph/internal/blocking, desc: it is a later stage}]
        resolution:
          files: ["**/graph/internal/{records,inputs,passages,decisions,copies,annotation,blocking}/*.go"]
          deny: [{pkg: hearsay/graph/internal/resolution, desc: it is a later stage}]
        projection:
          files: ["**/graph/internal/{records,inputs,passages,decisions,copies,annotation,blocking,resolution}/*.go"]
          deny: [{pkg: hearsay/graph/internal/projection, desc: it is a later stage}]
        totals:
          files: ["**/graph/internal/{records,inputs,passages,decisions,copies,annotation,blocking,resolution,projection}/*.go"]
          deny: [{pkg: hearsay/graph/internal/totals, desc: it is a later stage}]
        query:
          files: ["**/graph/internal/{records,inputs,passages,decisions,copies,annotation,blocking,resolution,projection,totals}/*.go"]
          deny: [{pkg: hearsay/graph/internal/query, desc: it is a later stage}]
        drafting:
          files: ["**/graph/internal/{records,inputs,passages,decisions,copies,annotation,blocking,resolution,projection,totals,query}/*.go"]
          deny: [{pkg: hearsay/graph/internal/drafting, desc: it is a later stage}]
        update:
          files: ["**/graph/internal/{records,inputs,passages,decisions,copies,annotation,blocking,resolution,projection,totals,query,drafting}/*.go"]
          deny: [{pkg: hearsay/graph/internal/update, desc: it is a later stage}]
        changing-asks-no-questions:
          files: ["**/graph/internal/update/*.go"]
          deny: [{pkg: hearsay/graph/internal/query, desc: reading is apart from changing}, {pkg: hearsay/graph/internal/drafting, desc: reading is apart from changing}, {pkg: hearsay/graph/internal/index, desc: a change must see its own writes}]
        index:
          files: ["**/graph/internal/{records,inputs,passages,decisions,copies,annotation,blocking,resolution,projection,totals}/*.go"]
          deny: [{pkg: hearsay/graph/internal/index, desc: it is a later stage}]
        derive-is-the-way-in:
          files: ["**/graph/{analysis,export,wording,sqlite,neo4j}/**.go"]
          deny: [{pkg: hearsay/graph/internal/records, desc: go through graph/derive}, {pkg: hearsay/graph/internal/query, desc: go through graph/derive}, {pkg: hearsay/graph/internal/update, desc: go through graph/derive}]
        stages-know-no-store:
          files: ["**/graph/internal/**.go", "!$test"]
          deny: [{pkg: hearsay/graph/derive, desc: a stage sees only graph.Store}, {pkg: hearsay/graph/sqlite, desc: a stage sees only graph.Store}, {pkg: hearsay/graph/neo4j, desc: a stage sees only graph.Store}]
        graph-stands-alone:
          files: ["**/graph/**.go", "!$test"]
          deny: [{pkg: hearsay/extractor, desc: the graph knows no reader or server}, {pkg: hearsay/server, desc: the graph knows no reader or server}]
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
formatters:
  enable: [gofmt]
