OPTIONAL MATCH (store:HearsayStore) RETURN coalesce(store.commit, '')
