package graph

// FollowKind is what sort of thing an analyst follows.
type FollowKind string

// The kinds of thing to follow.
const (
	FollowEntity FollowKind = "entity"
	FollowList   FollowKind = "list"
	FollowStory  FollowKind = "story"
	FollowSearch FollowKind = "search"
)

// Follow is one thing whose news an analyst wants.
type Follow struct {
	ID   string     `json:"id"`
	Kind FollowKind `json:"kind"`
	// Name is the entity's or list's name, the story's title, or the words of the search.
	Name string `json:"name"`
	// Entity is the id of a followed entity.
	Entity string `json:"entity,omitempty"`
	// Documents are some of a followed story's articles, by which it is found again as it grows.
	Documents []string `json:"documents,omitempty"`
}

// Watch is what one analyst follows, and what the store held when they last marked the news as seen.
type Watch struct {
	Follows []Follow `json:"follows"`
	// Documents are the ids of the articles.
	Documents []string `json:"documents"`
	// Matches pairs the id of an entity with that of a record's entity.
	Matches [][2]string `json:"matches,omitempty"`
}
