// Setting a property takes the node's lock, so the tokens are read after the last writer's commit.
MERGE (store:HearsayStore {id: 'store'})
ON CREATE SET store.format = $in.format
SET store.commit = $in.token
WITH store, coalesce(store.tokens, '') AS tokens
SET store.tokens = left($in.token + ' ' + tokens, 4000)
RETURN store.format, tokens CONTAINS $in.token AND $in.token <> ''
