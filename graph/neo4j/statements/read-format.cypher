MATCH (store:HearsayStore) RETURN coalesce(store.format, 0)
