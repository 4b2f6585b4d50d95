# NEO4J_PASSWORD=your-password docker compose up
# The explorer is then at 127.0.0.1:8080, by the URL in the log, and the Neo4j browser at 127.0.0.1:7474.
name: hearsay

services:
  neo4j:
    image: neo4j:5.26-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?set it to eight characters or more, without a slash}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_memory_heap_max__size: 2g
      NEO4J_server_memory_pagecache_size: 1g
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - graph:/data
    healthcheck:
      # The image takes any NEO4J_ variable for a setting, so the password has none of its own.
      test: [CMD-SHELL, 'NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#*/}" cypher-shell "RETURN 1"']
      interval: 15s
      timeout: 15s
      start_period: 2m
    restart: unless-stopped

  hearsay:
    build: .
    depends_on:
      neo4j:
        condition: service_healthy
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_USERNAME: neo4j
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?set it to eight characters or more, without a slash}
      HEARSAY_TOKEN: ${HEARSAY_TOKEN:-}
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - type: bind
        source: ${HEARSAY_ARTICLES:-./seeds}
        target: /articles
        read_only: true
    healthcheck:
      test: [CMD, hearsay, health]
      interval: 10s
      start_period: 30s
    restart: unless-stopped

volumes:
  graph:
